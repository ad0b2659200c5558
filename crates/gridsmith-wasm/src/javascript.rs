//! What the engine takes from JavaScript: JSON, a clock and chance.

use gridsmith::Budget;
use gridsmith::report::Report;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::answers::Failure;

/// In seconds, unless the caller says otherwise.
pub(crate) const TIMEOUT: f64 = 60.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// A string as it is, and anything else as JSON.
pub(crate) fn text(value: &JsValue) -> Result<String, JsError> {
    let text = value.as_string().or_else(|| stringify(value).ok()?);
    text.ok_or_else(|| JsError::new("expected a string, or data that JSON can hold"))
}

/// Reads `options`, runs `work` within their timeout, and turns its report into an object.
pub(crate) fn call<Options: DeserializeOwned>(
    options: &JsValue,
    work: impl FnOnce(Options, Budget) -> Result<Report, Failure>,
) -> Result<JsValue, JsError> {
    let unreadable = |error: serde_json::Error| JsError::new(&format!("the options: {error}"));
    let mut fields: Map<String, Value> = match options.is_undefined() {
        true => Map::new(),
        false => serde_json::from_str(&text(options)?).map_err(unreadable)?,
    };
    let timeout = fields.remove("timeout").map_or(Some(TIMEOUT), |seconds| seconds.as_f64());
    let timeout = timeout.filter(|&seconds| seconds > 0.0);
    let timeout =
        timeout.ok_or_else(|| JsError::new("timeout must be a number of seconds above 0"))?;
    let options = serde_json::from_value(fields.into()).map_err(unreadable)?;

    let report = within(timeout, |budget| work(options, budget));
    let report = report.map_err(|failure| JsError::new(&failure.to_string()))?;
    Ok(parse(&serde_json::to_string(&report)?))
}

pub(crate) fn within<T>(seconds: f64, work: impl FnOnce(Budget) -> T) -> T {
    let deadline = now() + seconds * 1000.0;
    work(Budget::until(&|| now() >= deadline))
}

/// Small enough for a JavaScript number to hold exactly.
pub(crate) fn random_seed() -> u64 {
    (random() * (1_u64 << f64::MANTISSA_DIGITS) as f64) as u64
}
