//! The rules and the dialogue of Jogo do Bixo, for the Python package `jogo_do_bixo`.

use pyo3::prelude::*;

#[pymodule]
mod _rules {
    use pyo3::{
        exceptions::{PyOverflowError, PyTypeError, PyValueError},
        prelude::*,
    };
    use quermesse_bixo::{self as bixo, Dezena, Grupo, Milhar, OutOfRange, Stake};

    type Number<'a, 'py> = &'a Bound<'py, PyAny>;

    fn checked<T>(number: Number, new: fn(i64) -> Result<T, OutOfRange>) -> PyResult<T> {
        let value = match number.extract::<i64>() {
            Ok(value) => value,
            // Too big for Rust is out of range like any other.
            Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => i64::MAX,
            Err(_) => {
                let given = number.repr()?;
                return Err(PyTypeError::new_err(format!("{given} não é um número inteiro.")));
            }
        };
        new(value).map_err(|reason| PyValueError::new_err(reason.to_string()))
    }

    fn each<T>(numbers: [Number; 3], new: fn(i64) -> Result<T, OutOfRange>) -> PyResult<[T; 3]> {
        let [first, second, third] = numbers.map(|number| checked(number, new));
        Ok([first?, second?, third?])
    }

    /// A mudança no saldo de quem apostou `ap` no milhar `mi`.
    #[pyfunction]
    fn confere_milhar(mi: Number, p1: Number, p2: Number, p3: Number, ap: Number) -> PyResult<i64> {
        let (mi, [p1, p2, p3]) = (checked(mi, Milhar::new)?, each([p1, p2, p3], Milhar::new)?);
        Ok(bixo::confere_milhar(mi, p1, p2, p3, checked(ap, Stake::new)?).change())
    }

    /// A mudança no saldo de quem apostou `ap` nas dezenas `d1`, `d2` e `d3`.
    #[pyfunction]
    fn confere_trinca(
        d1: Number,
        d2: Number,
        d3: Number,
        p1: Number,
        p2: Number,
        p3: Number,
        ap: Number,
    ) -> PyResult<i64> {
        let [d1, d2, d3] = each([d1, d2, d3], Dezena::new)?;
        let [p1, p2, p3] = each([p1, p2, p3], Milhar::new)?;
        Ok(bixo::confere_trinca(d1, d2, d3, p1, p2, p3, checked(ap, Stake::new)?).change())
    }

    /// A mudança no saldo de quem apostou `ap` no grupo `gr`.
    #[pyfunction]
    fn confere_grupo(gr: Number, p1: Number, p2: Number, p3: Number, ap: Number) -> PyResult<i64> {
        let (gr, [p1, p2, p3]) = (checked(gr, Grupo::new)?, each([p1, p2, p3], Milhar::new)?);
        Ok(bixo::confere_grupo(gr, p1, p2, p3, checked(ap, Stake::new)?).change())
    }

    #[pyclass]
    struct Dialogue(bixo::Dialogue);

    #[pymethods]
    impl Dialogue {
        #[new]
        fn new() -> Self {
            Self(bixo::Dialogue::new(None))
        }

        fn prompt(&self) -> Option<&'static str> {
            self.0.prompt()
        }

        /// Python keeps undecodable bytes in a string as lone surrogates; they are a bad answer.
        fn answer(&mut self, line: &Bound<'_, pyo3::types::PyString>) -> String {
            self.0.answer(&line.to_string_lossy())
        }

        fn end_of_input(&mut self) -> String {
            self.0.end_of_input()
        }
    }
}
