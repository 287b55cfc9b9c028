//! Times the release binary against peers: the same input, runs by turns, CPU time, one thread.

mod chart;
mod rows;

use crate::shell::{self, command};
use anyhow::{Context, Result, bail, ensure};
use rows::{ROWS, Row};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const USAGE: &str = "cargo xtask bench [--runs N] [--scaling] [ROW | ROW=COMMAND]...

ROW=COMMAND times a row beside a peer that you have built. The command is run by `sh`, with {}
standing for the input file. A bare ROW times cacumen alone, and with --scaling compares the wall
time of two threads with that of one. Inputs come from CACUMEN_CORPUS (default ../shared/data).
--chart redraws the chart of docs/speed.md from its table.

The rows, and what each peer must print:";

const BINARY: &str = "target/release/cacumen";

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
    bail!("CPU time is measured on Unix only")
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
    let (cpu, started) = (children_cpu()?, Instant::now());
    let ended = command.output()?;
    let (cpu, wall) = (children_cpu()? - cpu, started.elapsed().as_secs_f64());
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

/// Writes a row's input: its records without comments, repeated until a run is long enough to time.
fn prepare(row: &Row) -> Result<(PathBuf, String)> {
    let path = Path::new("target").join(format!("bench-{}.txt", row.name));
    let Some((name, lines)) = row.input else { return Ok((path, String::new())) };
    let corpus = std::env::var_os("CACUMEN_CORPUS").unwrap_or("../shared/data".into());
    let text = std::fs::read_to_string(Path::new(&corpus).join(name))
        .with_context(|| format!("cannot read {name}: set CACUMEN_CORPUS"))?;
    let records = text.lines().filter(|line| !line.starts_with('#') && !line.is_empty());
    let input: String = records.cycle().take(lines).flat_map(|line| [line, "\n"]).collect();
    std::fs::write(&path, &input)?;
    Ok((path, input))
}

fn time_row(row: &Row, peer: Option<&str>, runs: usize, scaling: bool) -> Result<()> {
    let (path, input) = prepare(row)?;
    let ours = |threads: usize| -> Result<Run> {
        let mut line = command(&format!("{BINARY} {} --threads {threads}", row.arguments));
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
            "{name:18} cacumen {own:8.3} s   peer {other:8.3} s   {ratio:6.1}× (target {}×)",
            row.target
        ),
        None if scaling => {
            println!("{name:18} two threads {own:8.3} s   one {other:8.3} s   {ratio:4.2}×")
        }
        None => println!("{name:18} cacumen {own:8.3} s"),
    }
    Ok(())
}

pub fn run(arguments: &[String]) -> Result<()> {
    let (mut runs, mut scaling, mut chosen) = (5, false, Vec::new());
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        let (name, peer) = argument
            .split_once('=')
            .map_or((&argument[..], None), |(name, peer)| (name, Some(peer)));
        match (name, ROWS.iter().find(|row| row.name == name)) {
            ("--runs", _) => {
                runs = arguments
                    .next()
                    .and_then(|n| n.parse().ok())
                    .filter(|&n| n > 0)
                    .context("--runs takes a number")?
            }
            ("--scaling", _) => scaling = true,
            ("--chart", _) => return chart::draw(),
            ("--help", _) => {}
            (_, Some(row)) => chosen.push((row, peer)),
            (_, None) => bail!("there is no row called {name}: see --help"),
        }
    }
    if chosen.is_empty() {
        println!("{USAGE}");
        ROWS.iter().for_each(|row| println!("  {:18} {}", row.name, row.peer_prints));
        return Ok(());
    }
    shell::run(&mut command("cargo build --locked --release --package cacumen"))?;
    chosen
        .into_iter()
        .try_for_each(|(row, peer)| time_row(row, peer, runs, scaling).context(row.name))
}
