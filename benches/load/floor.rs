//! The least that a server could do: write ready bytes to bare sockets, one after another.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Sender},
    thread,
};

/// Returns its address, and the way to make it send a message to all of its `clients`.
pub(crate) fn start(clients: usize, greeting: String) -> (String, Sender<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (host, (sender, messages)) =
        (listener.local_addr().unwrap().to_string(), mpsc::channel::<String>());
    thread::spawn(move || {
        let greet = |socket: std::io::Result<TcpStream>| {
            let mut socket = socket.unwrap();
            socket.set_nodelay(true).unwrap();
            BufReader::new(&socket).lines().map(Result::unwrap).find(String::is_empty);
            socket.write_all(&[b"HTTP/1.1 101 \r\n\r\n", &frame(&greeting)[..]].concat()).unwrap();
            socket
        };
        let mut sockets: Vec<_> = listener.incoming().take(clients).map(greet).collect();
        for message in messages {
            let frame = frame(&message);
            sockets.iter_mut().for_each(|socket| socket.write_all(&frame).unwrap());
        }
    });
    (host, sender)
}

fn frame(text: &str) -> Vec<u8> {
    [&[0x81, 126][..], &u16::try_from(text.len()).unwrap().to_be_bytes(), text.as_bytes()].concat()
}
