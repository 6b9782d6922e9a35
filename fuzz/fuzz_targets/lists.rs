#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    quermesse::fuzzing::list(&quermesse_fuzz::as_a_file(data), data.len());
});
