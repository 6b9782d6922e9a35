#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    quermesse::fuzzing::table(&quermesse_fuzz::as_a_file(data), data.len());
});
