//! A laptop with a decoy interface and a phone, each in a network namespace of the test's own.
#![cfg(target_os = "linux")]

use std::{env, fs, os::unix::fs::PermissionsExt, process::Command};

use crate::{
    data_file::GLOBE,
    deadline::InTime,
    home::{Home, assert_has, wait_until},
    server::Server,
};

/// The hall is 10.7.0.0/24. VirtualBox's interface has the address that looks most like a home's.
const HALL: &str = "
    ip link set lo up; mount -t tmpfs run /run; ip netns add phone
    ip link add wlan0 type veth peer name air netns phone
    ip addr add 10.7.0.2/24 dev wlan0; ip link set wlan0 up
    ip -n phone addr add 10.7.0.9/24 dev air; ip -n phone link set air up
    ip route add default via 10.7.0.9
    ip link add eth1 type veth peer name vbox
    ip addr add 192.168.56.1/24 dev eth1; ip link set eth1 up; ip link set vbox up";

fn shell(script: &str) -> bool {
    Command::new("sh").args(["-ec", script]).finish().status.success()
}

/// Runs the test again inside new namespaces. `true` for that inner run.
fn is_isolated(test: &str) -> bool {
    if env::var_os("ISOLATED").is_some() {
        return true;
    }
    let mut inner = Command::new("unshare");
    inner.arg("-rnm").arg(env::current_exe().unwrap()).args(["--include-ignored", "--exact", test]);
    let output = inner.env("ISOLATED", "1").finish();
    assert_has(&String::from_utf8_lossy(&output.stdout), "1 passed");
    false
}

fn phone_opens(host: &str) -> bool {
    shell(&format!(
        "ip netns exec phone curl -sf --noproxy '*' -o /dev/null -m 5 http://{host}/bingo/festa"
    ))
}

#[test]
#[ignore = "needs unshare, iproute2 and curl"]
fn the_qr_code_has_the_halls_address_through_changes_and_a_restart() {
    if !is_isolated("network::the_qr_code_has_the_halls_address_through_changes_and_a_restart") {
        return;
    }
    assert!(shell(HALL));
    let home = Home::with(GLOBE);
    let start = || Server::of(home.command("servir --sem-navegador"));
    let shows = |server: &Server, host: &str| {
        let link = format!("{host}/bingo/festa");
        wait_until(&link, || {
            [server.tab(""), server.get("/bingo/festa/telao")]
                .iter()
                .all(|page| page.body.contains(&link))
        });
    };
    let server = start();
    assert!(!phone_opens("10.7.0.2:8080"));
    let page = server.fill("", "rede", "");
    shows(&server, "10.7.0.2:8080");
    page.says(200, "Nenhum celular entrou");
    page.says(200, "Usar 192.168.56.1 (eth1)");
    assert!(phone_opens("10.7.0.2:8080"));
    server.tab("").says(200, "Já entrou celular");

    assert!(shell(
        "ip addr flush wlan0; ip addr add 10.7.0.3/24 dev wlan0; ip route add default via 10.7.0.9"
    ));
    shows(&server, "10.7.0.3:8080");
    server.tab("").says(200, "Nenhum celular entrou");
    server.fill("", "endereco", "ip=192.168.56.1");
    drop(server);

    let server = start();
    shows(&server, "192.168.56.1:8080");
    assert!(phone_opens("10.7.0.3:8080"));
    server.fill("", "fechar-rede", "");
    assert!(!phone_opens("10.7.0.3:8080"));
    drop(server);
    start().tab("").says(200, "Liberar para os celulares");
}

#[test]
fn a_second_start_opens_the_program_that_is_running() {
    let home = Home::new();
    let server = Server::process(&home, "");
    fs::write(home.path("xdg-open"), "#!/bin/sh\necho \"$1\" > aberto\n").unwrap();
    fs::set_permissions(home.path("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let _second = home.command("servir").env("PATH", home.path("")).start();
    let opened = || fs::read_to_string(home.path("aberto")).unwrap_or_default();
    wait_until("a browser opens", || opened().ends_with('\n'));
    assert_has(&opened(), &format!("{}/organizador?chave={}", server.host, server.key));
}
