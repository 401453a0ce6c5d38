//! Any text is refused, or gives a model that compiles in the promised workspace and can be searched.
#![no_main]

use tryback::prelude::*;
use tryback_cli::flatzinc::{Program, Settings, Translation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(program) = Program::parse(text) else { return };
    for enumerates in [false, true] {
        let settings = Settings { enumerates, free_search: false };
        let Ok(translation) = Translation::new(&program, settings) else { return };
        let mut compiled = vec![0; translation.compile_words()];
        match translation.compile(&mut compiled) {
            Ok(model) => {
                let mut space = vec![0; model.search_words()];
                model.search(&mut space).unwrap().run_counting(500, u64::MAX).unwrap();
            }
            Err(error) => assert!(!error.to_string().contains("workspace"), "{error}"),
        }
    }
});
