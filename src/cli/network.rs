//! How a phone on the same network finds the game.

use qrcodegen::{QrCode, QrCodeEcc};
use std::net::IpAddr;

/// Modules of light around a code, which a scanner needs.
const MARGIN: i32 = 4;

/// This machine's address on the local network, if it has one.
pub fn local_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().filter(|it| it.is_oper_up()).map(|it| it.ip()))
}

/// Home routers hand out 192.168 or 10, while containers' bridges take 172.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address: IpAddr| match address {
        IpAddr::V4(address) if address.is_private() => {
            [192, 10, 172].iter().position(|&first| first == address.octets()[0])
        }
        _ => None,
    };
    addresses.filter_map(|address| Some((rank(address)?, address))).min().map(|it| it.1)
}

/// Two rows of modules to a line, in black on white whatever the terminal's own colours.
pub fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let span = -MARGIN..code.size() + MARGIN;
    let line = |y| {
        let block = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        format!("\x1b[30;107m{}\x1b[0m\n", span.clone().map(block).collect::<String>())
    };
    Some(span.clone().step_by(2).map(line).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred() {
        let pick = |list: &str| likeliest(list.split(' ').map(|it| it.parse().unwrap()));
        assert_eq!(pick("127.0.0.1 172.17.0.1 ::1 192.168.1.20"), "192.168.1.20".parse().ok());
        assert_eq!(pick("127.0.0.1 ::1"), None);
    }

    #[test]
    fn the_printed_code_has_every_module_in_its_place() {
        let text = "http://192.168.1.20:17150/";
        let printed = qr_code(text).unwrap().replace("\x1b[30;107m", "").replace("\x1b[0m", "");
        let rows: Vec<Vec<char>> = printed.lines().map(|line| line.chars().collect()).collect();
        let code = QrCode::encode_text(text, QrCodeEcc::Low).unwrap();
        let side = code.size() + 2 * MARGIN;
        for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
            let half = if y % 2 == 0 { '▀' } else { '▄' };
            let is_dark = ['█', half].contains(&rows[y as usize / 2][x as usize]);
            assert_eq!(is_dark, code.get_module(x - MARGIN, y - MARGIN), "{x}, {y}");
        }
    }
}
