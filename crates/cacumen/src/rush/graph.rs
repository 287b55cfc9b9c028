//! `graph`.

use super::boards::{BoardArgs, one_board};
use crate::common::{Context, Flags, Status, files};
use cacumen_core::{Result, bad_input};
use cacumen_print::Picture;
use cacumen_rush::{AnalyzeOptions, DrawOptions, GraphFormat};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write: .svg, .png, .dot, or every move as .csv or .graphml [default: SVG on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<(AnalyzeOptions, DrawOptions)>,
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let ending =
        |path: &PathBuf| path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let ending = args.output.as_ref().map(ending);
    let format = match ending.as_deref() {
        Some("dot" | "gv") => GraphFormat::Dot,
        Some("svg" | "png") => GraphFormat::Svg,
        Some("csv") => GraphFormat::Csv,
        Some("graphml") => GraphFormat::Graphml,
        None if !context.terminal && !context.json => GraphFormat::Svg,
        _ => {
            return Err(bad_input!(
                MissingOption,
                "name the file to write with -o FILE.svg, or .png, .dot, .csv or .graphml",
                "indica el archivo con -o ARCHIVO.svg, o .png, .dot, .csv o .graphml"
            ));
        }
    };
    let [source] = &args.boards.input.sources()[..] else { return Err(one_board()) };
    let board = match args.boards.only(source, context) {
        Ok(board) => board,
        Err(error) => return Ok(context.complain(Some(&source.name(context.lang)), &error)),
    };
    files::check(args.output.as_deref().as_slice())?;
    let (options, drawing) = args.flags.options(context)?;
    let bar = context.progress(0);
    let graph = cacumen_rush::graph(&board, &options, &context.control(&bar))?;
    drop(bar);
    let drawing = drawing.to(format);
    match &args.output {
        Some(path) if ending.as_deref() == Some("png") => {
            files::write(path, &Picture::graph(&graph, context.lang).png()?)?;
        }
        Some(path) => files::write_pieces(path, graph.pieces(&drawing))?,
        None => context.write(graph.draw(&drawing).text)?,
    }
    if context.json {
        // The picture is in the file, so it is left out here.
        let facts =
            serde_json::json!({ "states": graph.states(), "summary": graph.is_summary_as(format) });
        context.write(format!("{facts}\n"))?;
    }
    Ok(Status::Answered)
}
