//! Spelling and wrapping.

pub const NOTICE: &str = "Generated from bindings/calls by `cargo xtask types`. Do not edit it.";
pub const WIDTH: usize = 100;

pub fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    words.next().unwrap_or_default().to_owned() + &words.map(capitalised).collect::<String>()
}

/// `text` in lines that fit. The first starts with `first`, and the others with `later`.
pub fn wrapped(text: &str, first: &str, later: &str) -> String {
    let mut done = String::new();
    let mut line = first.to_owned();
    for (index, word) in text.split(' ').enumerate() {
        if index > 0 && line.chars().count() + 1 + word.chars().count() > WIDTH {
            done += &(std::mem::replace(&mut line, later.to_owned()) + "\n");
        } else if index > 0 {
            line.push(' ');
        }
        line += word;
    }
    done + &line + "\n"
}
