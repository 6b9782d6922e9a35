//! This computer's addresses, the one that the hall is likeliest to reach first.

use std::net::IpAddr;

use route_manager::RouteManager;
use web::host::Interface;

/// How the names of virtual machines', containers' and VPNs' interfaces begin.
const VIRTUAL_NAMES: [&str; 13] = [
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "vethernet",
    "virbr",
    "docker",
    "br-",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
];
/// Their hardware addresses, since Windows may call one just “Ethernet 2”: VirtualBox's, VMware's
/// and Hyper-V's.
const VIRTUAL_MAKERS: [[u8; 3]; 3] = [[0x0a, 0x00, 0x27], [0x00, 0x50, 0x56], [0x00, 0x15, 0x5d]];

/// It only asks the system, and sends nothing.
pub(super) fn ranked() -> Vec<Interface> {
    let routes = RouteManager::new().and_then(|mut table| table.list()).unwrap_or_default();
    let defaults =
        routes.iter().filter(|route| route.prefix() == 0 && route.destination().is_ipv4());
    // A router gives a default route even with no internet behind it.
    let routed: Vec<u32> = defaults.filter_map(|route| route.if_index()).collect();
    let rank = |found: if_addrs::Interface| {
        let IpAddr::V4(ip) = found.ip() else { return None };
        let name = found.name.to_lowercase();
        let is_virtual = found.is_p2p()
            || VIRTUAL_NAMES.iter().any(|known| name.starts_with(known))
            || found
                .mac_addr()
                .is_some_and(|mac| VIRTUAL_MAKERS.iter().any(|of| mac.0.starts_with(of)));
        let has_a_router = found.index.is_some_and(|index| routed.contains(&index));
        let doubts = [
            is_virtual,
            !found.is_oper_up(),
            !has_a_router,
            !ip.is_private(),
            ip.octets()[0] != 192,
        ];
        (!ip.is_loopback() && !ip.is_link_local()).then_some((doubts, ip, found.name))
    };
    let mut all: Vec<_> = if_addrs::get_if_addrs().into_iter().flatten().filter_map(rank).collect();
    all.sort();
    all.into_iter().map(|(_, ip, name)| Interface { name, ip }).collect()
}
