"""A server and a browser for each test. An uncaught script error fails the test."""

import os
import re
import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from shutil import which
from subprocess import PIPE, Popen
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from page import Page, offline
from selenium import webdriver

# Under its own name, loopback is no secure context, just like a hall's Wi-Fi.
# WebKit has no setting to map a name, so it gets one under localhost, which may count as secure.
HOSTS = {"firefox": "quermesse.test", "webkit": "quermesse.localhost"}

FIREFOX_PREFERENCES = {
    "network.dns.localDomains": HOSTS["firefox"],
    # No other name resolves, so updates and telemetry have nowhere to go.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
}


def firefox(log):
    options = webdriver.FirefoxOptions()
    options.binary_location = which("firefox-esr")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(which("geckodriver"), log_output=log)
    )


def webkit(log):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(log_output=log))


@pytest.fixture(params=HOSTS)
def engine(request):
    return request.param


@pytest.fixture
def server(engine, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://{HOSTS[engine]}:{port}"
    program = [os.environ["PROGRAM_TO_TEST"], "--dados", tmp_path / "data"]
    words = ["servir", "--sem-navegador", "--porta", str(port), "--url-publica", url]
    with Popen(program + words, stdout=PIPE, encoding="utf-8") as process:
        try:
            key = next(filter(None, (re.search(r"chave=\w+", line) for line in process.stdout)))
            # On another host, the organiser's cookie stays out of the phone's requests.
            yield SimpleNamespace(url=url, entrance=f"http://127.0.0.1:{port}/organizador?{key[0]}")
        finally:
            process.kill()


@pytest.fixture
def site(tmp_path):
    (tmp_path / "quermesse").symlink_to(os.path.abspath(os.environ["SITE_TO_TEST"]))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        Thread(target=host.serve_forever, daemon=True).start()

        def stop():
            host.shutdown()
            host.socket.close()

        yield SimpleNamespace(url=f"http://127.0.0.1:{host.server_port}/quermesse/", stop=stop)
        host.shutdown()


@pytest.fixture(params=["program", "site"])
def host(request):
    return request.param


@pytest.fixture
def arrive(host, visit, server, site):
    """Opens a path as the organiser: in the program, or in the site once it is offline."""

    def at(path, size):
        if host == "program":
            page = visit(server.entrance, size)
            page.go(urljoin(server.entrance, path))
        else:
            page = offline(visit, site, size)
            page.go(f"{site.url}?ir={path}")
        return page

    return at


@pytest.fixture
def logged_errors(tmp_path):
    """Returns the pages' errors since the last call. Only Firefox logs them, from the very load."""
    with open(tmp_path / "browser.log", "w+", errors="replace") as log:
        yield lambda: re.findall("JavaScript error: http.*", log.read())


@pytest.fixture
def visit(engine, server, logged_errors, tmp_path):
    """Opens an address in a new window."""
    start = {"firefox": firefox, "webkit": webkit}[engine]
    with start(str(tmp_path / "browser.log")) as driver:
        yield lambda url, size: Page(driver, engine, url, size)
        assert logged_errors() == []
