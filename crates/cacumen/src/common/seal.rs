//! Files that the user did not name, such as `pic-2.svg` beside `-o pic.svg`.
//!
//! Each ends with a seal: a digest of its contents and of the name of the output that it goes with.
//! So a later run can tell its own file from someone else's, and from one that has been edited.

use cacumen_core::sieve::Key;
use cacumen_core::{Error, bad_input};
use std::path::Path;

/// The last chunk of every PNG.
const PNG_END: usize = 12;
/// None of ours is larger, so such a file is not read.
const LARGEST: u64 = 1 << 28;

/// How a kind of file holds a remark.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    List,
    Svg,
    Png,
}

impl Medium {
    fn remark(self, text: &str) -> Vec<u8> {
        match self {
            Self::List => format!("# {text}\n").into_bytes(),
            Self::Svg => format!("<!-- {text} -->\n").into_bytes(),
            Self::Png => {
                let chunk = format!("tEXtComment\0{text}").into_bytes();
                let length = chunk.len() as u32 - 4;
                [&length.to_be_bytes(), &chunk[..], &crc32fast::hash(&chunk).to_be_bytes()].concat()
            }
        }
    }

    fn seal(self, contents: &[u8], output: &Path) -> Vec<u8> {
        let name = output.file_name().unwrap_or_default().as_encoded_bytes();
        let Key(digest) = Key::of([name, b"\0", contents].concat());
        // One long word would look like a puzzle to a reader of the list.
        self.remark(&format!("cacumen {:08x} {:08x}", digest as u32, (digest >> 32) as u32))
    }

    /// How many bytes follow the seal.
    fn tail(self) -> usize {
        if self == Self::Png { PNG_END } else { 0 }
    }

    /// `contents` with the seal of `output`.
    pub fn sealed(self, contents: &[u8], output: &Path) -> Vec<u8> {
        let (body, end) = contents.split_at(contents.len() - self.tail());
        [body, &self.seal(contents, output), end].concat()
    }

    /// Whether the file at `path` is just as a run for `output` left it.
    pub fn is_ours(self, path: &Path, output: &Path) -> bool {
        let is_small = path.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST);
        let Some(file) = is_small.then(|| std::fs::read(path).ok()).flatten() else { return false };
        let after_body = self.seal(&[], output).len() + self.tail();
        let Some(body) = file.len().checked_sub(after_body) else { return false };
        let contents = [&file[..body], &file[file.len() - self.tail()..]].concat();
        self.sealed(&contents, output) == file
    }
}

/// The error for a file that is in the way of one that goes with `output`.
pub fn in_the_way(path: &Path, output: &Path) -> Error {
    let path = path.display();
    let output = output.display();
    bad_input!(
        Conflict,
        "{path} goes with {output}, but a file of that name is there, which no run for {output} left: move it, or choose another name",
        "{path} acompaña a {output}, pero ya hay un archivo así, que no dejó ninguna ejecución para {output}: muévelo o elige otro nombre"
    )
}
