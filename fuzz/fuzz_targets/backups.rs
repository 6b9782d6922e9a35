#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    quermesse::fuzzing::backup(&quermesse_fuzz::sealed_again(data));
});
