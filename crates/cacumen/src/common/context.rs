//! The flags that every verb takes, and the terminal or pipe that it writes to.

use super::album::Album;
use super::style::{BAD, DIM, paint};
use super::{Answer, Status, signals};
use cacumen_core::output::{MOST_NOTES, json_line, message};
use cacumen_core::{Control, Error, Lang, Result, bad_input, say};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct GlobalArgs {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// How many threads to use; it never changes a result [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The language of prose [default: the locale's, else en]
    #[arg(long, global = true, value_name = "en|es")]
    lang: Option<Lang>,
}

/// Where output goes, and in which form.
pub struct Context {
    pub json: bool,
    pub lang: Lang,
    /// Whether a flag chose it, and not the locale.
    pub is_lang_given: bool,
    /// Standard output is a terminal.
    pub terminal: bool,
    threads: Option<u16>,
    /// How many notes the readers have made.
    remarks: AtomicUsize,
    pub(super) album: OnceLock<Album>,
}

/// The variables come first on every system, so that a script can choose with `LC_ALL`.
pub(super) fn locale_lang() -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale);
    locale.and_then(|name| name.split(['_', '-', '.']).next()?.parse().ok()).unwrap_or_default()
}

impl Context {
    pub fn new(args: &GlobalArgs) -> Self {
        Self {
            json: args.json,
            lang: args.lang.unwrap_or_else(locale_lang),
            is_lang_given: args.lang.is_some(),
            terminal: io::stdout().is_terminal(),
            threads: args.threads,
            remarks: AtomicUsize::new(0),
            album: OnceLock::new(),
        }
    }

    /// Starts the threads. The calling thread is one of them, so one thread hands nothing over.
    pub fn start(&self) -> Result<()> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .stack_size(16 << 20)
            .use_current_thread()
            .build_global()
            .map_err(|_| {
                bad_input!(
                    Io,
                    "cannot start so many ‹threads›",
                    "no se pueden iniciar tantos ‹threads›"
                )
            })
    }

    /// Tidies up after a verb that has ended well.
    pub fn finish(&self) -> Result<()> {
        self.album.get().map_or(Ok(()), Album::clear_stale)
    }

    /// Writes to standard output at once. If its reader has gone, the program ends quietly.
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        fn send(mut out: impl Write, bytes: &[u8]) -> io::Result<()> {
            out.write_all(bytes)?;
            out.flush()
        }
        let written = if self.terminal {
            send(anstream::stdout().lock(), bytes.as_ref())
        } else {
            send(io::stdout().lock(), bytes.as_ref())
        };
        match written {
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => signals::exit(0),
            other => other.map_err(|cause| {
                Error::io(&cause).reworded(|lang, cause| {
                    say!(
                        lang,
                        "cannot write the output: {cause}",
                        "no se puede escribir la salida: {cause}"
                    )
                })
            }),
        }
    }

    /// Appends `answer` in the form that is asked for, with a line end.
    pub(super) fn render(
        &self,
        answer: &impl Answer,
        line: Option<u64>,
        extra: &str,
        out: &mut String,
    ) {
        if self.json {
            out.push_str(&json_line(answer, line, extra));
        } else if self.terminal {
            let start = out.len();
            answer.drawn(out, self.lang);
            if out[start..].contains('\n') {
                out.push('\n');
            }
        } else {
            answer.plain(out);
        }
        out.push('\n');
    }

    /// Prints one answer and gives its status.
    pub fn print(&self, answer: &impl Answer) -> Result<Status> {
        let mut text = String::new();
        self.render(answer, None, "", &mut text);
        if let Some(album) = self.album.get() {
            for picture in answer.pictures(self.lang) {
                album.save(picture.map(|picture| album.encode(&picture)).as_ref())?;
            }
        }
        self.write(text)?;
        Ok(answer.status())
    }

    /// Writes a line that is no part of the result to standard error.
    pub fn note(&self, text: impl std::fmt::Display) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(anstream::stderr().lock(), "{text}");
    }

    /// Reports an error, found in the named input if there is one, and gives its status.
    pub fn complain(&self, source: Option<&str>, error: &Error) -> Status {
        let place = source.map(|name| format!("{name}: ")).unwrap_or_default();
        if error.is_note() {
            self.remark(&place, error);
            return Status::Answered;
        }
        self.note(format_args!("{} {place}{}", paint(BAD, "error:"), message(error, self.lang)));
        Status::of_error(error)
    }

    /// The records of the named input, whose notes are printed as they are met.
    pub fn without_notes<T>(
        &self,
        source: String,
        records: impl Iterator<Item = Result<T>>,
    ) -> impl Iterator<Item = Result<T>> {
        records.filter(move |record| match record {
            Err(note) if note.is_note() => self.complain(Some(&source), note) != Status::Answered,
            _ => true,
        })
    }

    /// Prints a reader's note. A file with a title on each of its puzzles gets only a few.
    fn remark(&self, place: &str, note: &Error) {
        let label = paint(DIM, self.lang.pick("note:", "nota:"));
        match self.remarks.fetch_add(1, Ordering::Relaxed) {
            ..MOST_NOTES => self.note(format_args!("{label} {place}{}", message(note, self.lang))),
            MOST_NOTES => self.note(say!(
                self.lang,
                "{label} there are more such notes; --strict names every line that is passed over",
                "{label} hay más notas así; --strict señala cada línea que se omite"
            )),
            _ => {}
        }
    }

    /// A bar on standard error, if that is a terminal. It shows only once work has run for a
    /// moment, and clears itself when dropped. A `total` of 0 means unknown.
    pub fn progress(&self, total: u64) -> ProgressBar {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden())
            .with_finish(ProgressFinish::AndClear);
        set_total(&bar, total);
        if io::stderr().is_terminal() {
            let weak = bar.downgrade();
            std::thread::spawn(move || {
                std::thread::sleep(Duration::from_millis(400));
                if let Some(bar) = weak.upgrade().filter(|bar| !bar.is_finished()) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(120));
                }
            });
        }
        bar
    }

    /// A control whose progress moves `bar`.
    pub fn control(&self, bar: &ProgressBar) -> Control {
        let weak = bar.downgrade();
        Control::new().on_progress(move |done, total| {
            if let Some(bar) = weak.upgrade() {
                if bar.length() != Some(total) {
                    set_total(&bar, total);
                }
                bar.set_position(done);
            }
        })
    }
}

fn set_total(bar: &ProgressBar, total: u64) {
    let template = match total {
        0 => "{spinner} {human_pos} {elapsed} {msg}",
        // A bar for one long search would stand still.
        1 => "{spinner} {elapsed} {msg}",
        _ => "{spinner} {bar:32.cyan} {percent:>3}% {elapsed} (+{eta}) {msg}",
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.set_length(total);
}
