//! The manual page, made from the same definitions as `--help`.

use clap::Command;
use clap_mangen::Man;
use std::io::{self, Write};

/// One roff page with a section for every verb.
pub fn manual(mut command: Command) -> Vec<u8> {
    command.build();
    let mut page = Vec::new();
    let written = Man::new(command.clone())
        .render(&mut page)
        .and_then(|()| describe_verbs(&command, "cacumen", &mut page));
    written.expect("writing to memory cannot fail");
    page
}

fn describe_verbs(parent: &Command, path: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for verb in parent.get_subcommands().filter(|verb| verb.get_name() != "help") {
        let path = format!("{path} {}", verb.get_name());
        if verb.has_subcommands() {
            describe_verbs(verb, &path, page)?;
            continue;
        }
        writeln!(page, ".SH \"{}\"\n.nf", path.to_uppercase())?;
        for line in verb.clone().term_width(72).render_long_help().to_string().lines() {
            writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(page, ".fi")?;
    }
    Ok(())
}
