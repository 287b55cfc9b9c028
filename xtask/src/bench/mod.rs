//! Times the release binary against peers: the same input, runs by turns, CPU time, one thread.

mod chart;
mod judging;
mod rows;
mod slips;

use crate::shell::{self, command};
use anyhow::{Context, Result, ensure};
use rows::{Program, ROWS, Row};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

#[derive(clap::Args)]
#[command(arg_required_else_help = true, after_help = rows_help())]
pub struct Arguments {
    /// A row to time alone, or beside a peer that you have built. The peer's command is run by
    /// `sh`, with {} standing for the input file
    #[arg(value_name = "ROW[=COMMAND]", value_parser = choose, required_unless_present_any = ["chart", "judging", "slips"])]
    rows: Vec<Choice>,
    /// How many runs to take the median of
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZeroUsize,
    /// For a row with no peer, compare the wall time of two threads with that of one
    #[arg(long)]
    scaling: bool,
    /// Time `check`, `analyze` and `--exclude`
    #[arg(long)]
    judging: bool,
    /// Redraw the chart of docs/speed.md from its table
    #[arg(long, exclusive = true)]
    chart: bool,
    /// Time `solve` and `hint` on 200 mistyped jigsaws and 200 killers, and fail at a second. It
    /// takes this build of the command, or else makes a release build
    #[arg(long, exclusive = true, value_name = "BINARY")]
    slips: Option<Option<PathBuf>>,
}

#[derive(Clone)]
struct Choice {
    row: &'static Row,
    peer: Option<String>,
}

fn choose(argument: &str) -> Result<Choice> {
    let (name, peer) = match argument.split_once('=') {
        Some((name, peer)) => (name, Some(peer.to_owned())),
        None => (argument, None),
    };
    let row = ROWS.iter().find(|row| row.name == name);
    Ok(Choice { row: row.with_context(|| format!("there is no row called {name}"))?, peer })
}

fn rows_help() -> String {
    let rows: String =
        ROWS.iter().map(|row| format!("\n  {:20} {}", row.name, row.peer_prints)).collect();
    format!(
        "Inputs come from CACUMEN_CORPUS (default ../shared/data).\n\n\
         The rows, and what each peer must print:{rows}"
    )
}

fn our_command(program: &Program, threads: usize) -> Command {
    let Program::Command(arguments) = program else {
        return command("target/release/examples/one_by_one");
    };
    let mut line = command(&format!("target/release/cacumen --threads {threads}"));
    line.args(arguments.split(' ').map(|word| word.replace("{corpus}", &corpus())));
    line
}

/// The CPU seconds of every child that has ended so far.
#[cfg(unix)]
fn children_cpu() -> Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
fn children_cpu() -> Result<f64> {
    anyhow::bail!("CPU time is measured on Unix only")
}

struct Run {
    cpu: f64,
    wall: f64,
    output: String,
}

fn measure(command: &mut Command) -> Result<Run> {
    // A file, since a pipe would have this process compete for a core.
    let path = "target/bench-output.txt";
    command.stdout(std::fs::File::create(path)?);
    let cpu = children_cpu()?;
    let started = Instant::now();
    let ended = command.output()?;
    let cpu = children_cpu()? - cpu;
    let wall = started.elapsed().as_secs_f64();
    ensure!(
        ended.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&ended.stderr)
    );
    Ok(Run { cpu, wall, output: std::fs::read_to_string(path)? })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn corpus() -> String {
    crate::cargo::corpus().display().to_string()
}

/// Writes a row's input: its records without comments, repeated until a run is long enough to time.
fn prepare(row: &Row) -> Result<(PathBuf, String)> {
    let path = Path::new("target").join(format!("bench-{}.txt", row.name));
    let Some((name, lines)) = row.input else { return Ok((path, String::new())) };
    let text = std::fs::read_to_string(Path::new(&corpus()).join(name))
        .with_context(|| format!("cannot read {name}: set CACUMEN_CORPUS"))?;
    // The files of variants mix sizes, and only their 9×9s are timed.
    let is_other_size = |line: &str| line.find('+').is_some_and(|cells| cells != 81);
    let records = text.lines().filter(|line| !line.starts_with('#') && !line.is_empty());
    let records = records.filter(|line| !(name.contains("variants/") && is_other_size(line)));
    let input: String = records.cycle().take(lines).flat_map(|line| [line, "\n"]).collect();
    std::fs::write(&path, &input)?;
    Ok((path, input))
}

fn time_row(row: &Row, peer: Option<&str>, runs: usize, scaling: bool) -> Result<()> {
    let (path, input) = prepare(row)?;
    let ours = |threads: usize| -> Result<Run> {
        let mut line = our_command(&row.program, threads);
        let run = measure(line.args(row.input.map(|_| &path)))?;
        ensure!((row.is_right)(&input, &run.output), "cacumen's answer is wrong");
        Ok(run)
    };
    let mut pairs = Vec::new();
    for _ in 0..runs {
        let own = ours(1)?;
        pairs.push(match peer {
            Some(peer) => {
                let peer = peer.replace("{}", &shell::root().join(&path).to_string_lossy());
                let other = measure(Command::new("sh").args(["-c", &peer]))?;
                ensure!(
                    (row.peer_agrees)(&own.output, &other.output),
                    "the peer did not print {}",
                    row.peer_prints
                );
                (own.cpu, other.cpu * row.peer_scale)
            }
            None if scaling => (ours(2)?.wall, own.wall),
            None => (own.cpu, f64::NAN),
        });
    }
    let [own, other, ratio] = [|p: (f64, f64)| p.0, |p: (f64, f64)| p.1, |p: (f64, f64)| p.1 / p.0]
        .map(|part| median(pairs.iter().copied().map(part).collect()));
    let name = row.name;
    match peer {
        Some(_) => println!(
            "{name:20} cacumen {own:8.3} s   peer {other:8.3} s   {ratio:6.1}× (target {}×)",
            row.target
        ),
        None if scaling => {
            println!("{name:20} two threads {own:8.3} s   one {other:8.3} s   {ratio:4.2}×")
        }
        None => println!("{name:20} cacumen {own:8.3} s"),
    }
    Ok(())
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if arguments.chart {
        return chart::draw();
    }
    if let Some(Some(binary)) = &arguments.slips {
        return slips::run(binary);
    }
    let build = "cargo build --locked --release --package cacumen --bins --example one_by_one";
    shell::run(&mut command(build))?;
    if arguments.slips.is_some() {
        return slips::run(Path::new("target/release/cacumen"));
    }
    if arguments.judging {
        judging::run(arguments.runs.get())?;
    }
    for Choice { row, peer } in &arguments.rows {
        time_row(row, peer.as_deref(), arguments.runs.get(), arguments.scaling)
            .context(row.name)?;
    }
    Ok(())
}
