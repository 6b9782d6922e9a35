//! The names that this server answers to, and the one that it gives to other devices.

use std::{
    net::{IpAddr, Ipv4Addr},
    str::FromStr,
};

use axum::http::{Uri, uri::Authority};
use futures_util::future::BoxFuture;
use web::host::{Access, NetworkRequest, Phones, Reach};

use super::network::Network;

/// Where a proxy shows the site: a scheme, a host and perhaps a port.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "Use um endereço sem caminho, como https://festa.example.org.";
        let url: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| EXPECTED)?;
        let (Some(scheme @ ("http" | "https")), Some(host)) = (url.scheme_str(), url.host()) else {
            return Err(EXPECTED);
        };
        if url.path() != "/" || url.query().is_some() || host.is_empty() {
            return Err(EXPECTED);
        }
        // A browser leaves the usual port out of its `Origin`.
        let origin = match (scheme, url.port_u16()) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        };
        Ok(Self { origin, host: host.to_owned() })
    }
}

impl PublicUrl {
    pub(super) fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }

    pub(super) fn names(&self, authority: &Authority) -> bool {
        self.host.eq_ignore_ascii_case(authority.host())
    }
}

pub(super) struct Address {
    pub(super) port: u16,
    pub(super) network: Network,
    pub(super) public_url: Option<PublicUrl>,
}

impl Address {
    pub(super) fn local_url(&self) -> String {
        local_url(self.port)
    }

    /// `None` while only this computer can reach the server.
    pub(super) fn url_for_others(&self) -> Option<String> {
        match &self.public_url {
            Some(url) => Some(url.origin.clone()),
            None => match self.network.access() {
                Access::Open { interfaces, .. } => {
                    Some(format!("http://{}:{}", interfaces.first()?.ip, self.port))
                }
                _ => None,
            },
        }
    }

    /// Any other name may be a stranger's domain that was pointed at this computer.
    pub(super) fn answers_to(&self, authority: &Authority, reached_at: IpAddr) -> bool {
        let host = authority.host().to_ascii_lowercase();
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        ip.is_ok_and(|ip| ip.is_loopback() || ip == reached_at)
            || host == "localhost"
            || host.ends_with(".localhost")
            || self.public_url.as_ref().is_some_and(|url| url.names(authority))
    }

    pub(super) fn is_own_origin(&self, origin: &str, authority: &Authority) -> bool {
        origin.strip_prefix("http://").is_some_and(|rest| authority == rest)
            || self.public_url.as_ref().is_some_and(|url| url.origin == origin)
    }
}

impl Phones for Address {
    fn reach(&self) -> Reach {
        let access = if self.public_url.is_some() { Access::Public } else { self.network.access() };
        Reach { url: self.url_for_others(), own_url: self.local_url(), access }
    }

    fn version(&self) -> u64 {
        self.network.version()
    }

    fn ask(&self, request: NetworkRequest) -> BoxFuture<'_, app::Result<()>> {
        Box::pin(self.network.ask(request))
    }
}

pub(super) fn local_url(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}
