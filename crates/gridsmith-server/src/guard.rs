//! Lets only the player in.
//!
//! Any web page can make a browser send requests to a local port. The Origin check stops those, and
//! the Host check stops a page whose own name has been pointed at this machine.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const SAFETY_HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

#[derive(Debug)]
pub(crate) struct Guard {
    port: u16,
    lan_hosts: Vec<IpAddr>,
    token: Option<String>,
}

/// `bytes` bytes from the system's source of randomness, in hexadecimal.
pub(crate) fn random_hex(bytes: usize) -> io::Result<String> {
    let mut random = vec![0; bytes];
    getrandom::fill(&mut random).map_err(|cause| io::Error::other(cause.to_string()))?;
    Ok(random.iter().map(|byte| format!("{byte:02x}")).collect())
}

impl Guard {
    pub(crate) fn loopback(port: u16) -> Guard {
        Guard { port, lan_hosts: Vec::new(), token: None }
    }

    pub(crate) fn lan(port: u16) -> io::Result<Guard> {
        let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(|it| !it.is_loopback());
        let mut lan_hosts: Vec<IpAddr> = interfaces.map(|it| it.ip()).collect();
        lan_hosts.retain(IpAddr::is_ipv4);
        // Home networks are mostly in 192.168/16, and containers and tunnels mostly are not.
        lan_hosts.sort_by_key(|host| !host.to_string().starts_with("192.168."));
        Ok(Guard { port, lan_hosts, token: Some(random_hex(16)?) })
    }

    pub(crate) fn lan_hosts(&self) -> &[IpAddr] {
        &self.lan_hosts
    }

    pub(crate) fn link(&self, host: IpAddr) -> String {
        let query = self.token.as_ref().map(|token| format!("?token={token}"));
        format!("http://{host}:{}/{}", self.port, query.unwrap_or_default())
    }

    /// Whether the request names this machine, and comes from no page but ours. Any port will do,
    /// so that a forwarded one works.
    fn is_own(&self, headers: &HeaderMap) -> bool {
        let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
            return false;
        };
        let is_this_machine = |name: &str| {
            ["localhost", "127.0.0.1", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name))
                || name.parse().is_ok_and(|address| self.lan_hosts.contains(&address))
        };
        let own_origin = format!("http://{host}");
        !host.contains('@')
            && host.parse::<Authority>().is_ok_and(|host| is_this_machine(host.host()))
            && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == own_origin)
    }

    /// Cookies are shared between ports, so each server has its own.
    fn cookie_name(&self) -> String {
        format!("gridsmith-{}", self.port)
    }

    fn has_cookie(&self, headers: &HeaderMap, token: &str) -> bool {
        let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
        holds(lines.flat_map(|line| line.split(';')), &self.cookie_name(), token)
    }
}

/// Whether one of the `name=value` pairs gives `token`. The time taken tells nothing about it.
fn holds<'a>(pairs: impl Iterator<Item = &'a str>, name: &str, token: &str) -> bool {
    let is_token = |value: &str| {
        let difference = value.bytes().zip(token.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        value.len() == token.len() && difference == 0
    };
    let mut pairs = pairs.filter_map(|pair| pair.trim().split_once('='));
    pairs.any(|(key, value)| key == name && is_token(value))
}

pub(crate) async fn admit(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = answer(&guard, request, next).await;
    for (name, value) in SAFETY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn answer(guard: &Guard, request: Request, next: Next) -> Response {
    if !guard.is_own(request.headers()) {
        return (StatusCode::FORBIDDEN, "Gridsmith answers only its own page.").into_response();
    }
    let query = request.uri().query().unwrap_or_default().split('&');
    match &guard.token {
        Some(token) if holds(query, "token", token) => {
            let cookie = format!("{}={token}; Path=/; HttpOnly; SameSite=Lax", guard.cookie_name());
            ([(header::SET_COOKIE, cookie)], next.run(request).await).into_response()
        }
        Some(token) if !guard.has_cookie(request.headers(), token) => {
            let advice = "Open the link that Gridsmith printed when it started.";
            (StatusCode::FORBIDDEN, advice).into_response()
        }
        _ => next.run(request).await,
    }
}
