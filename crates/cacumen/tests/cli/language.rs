//! The language that the command chooses when it is not told.

use crate::support::command;

fn speaks_spanish(variables: &[(&str, &str)]) -> bool {
    let mut hint = command();
    for name in ["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"] {
        hint.env_remove(name);
    }
    hint.envs(variables.iter().copied()).args(["sudoku", "hint", "--json", "1.....2..3.....4"]);
    String::from_utf8(hint.output().unwrap().stdout).unwrap().contains("Escribe")
}

#[test]
fn the_variables_choose_in_their_order() {
    assert!(speaks_spanish(&[("LANG", "es_MX.UTF-8")]));
    assert!(speaks_spanish(&[("LC_ALL", ""), ("LC_MESSAGES", "es"), ("LANG", "en_US")]));
    assert!(!speaks_spanish(&[("LC_ALL", "C"), ("LANG", "es_ES"), ("LANGUAGE", "es")]));
}

/// On Linux the system's own setting is one more variable, so a test can change it.
#[test]
#[cfg(target_os = "linux")]
fn without_them_the_system_chooses() {
    assert!(speaks_spanish(&[("LANGUAGE", "es_AR:en")]));
    assert!(!speaks_spanish(&[]));
}
