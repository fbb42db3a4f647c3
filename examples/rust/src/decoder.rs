//! A stand-in for your decoder. It reads no code, and counts the targets of TIP packets.

pub const MAP_SIZE: usize = 1 << 16;

const PSB: [u8; 16] = 0x8202_8202_8202_8202_8202_8202_8202_8202_u128.to_le_bytes();

pub fn count(map: &mut [u8], target: u64) {
    let cell = (target.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize;
    map[cell] = map[cell].saturating_add(1);
}

fn packet_size(bytes: &[u8]) -> Option<usize> {
    match *bytes {
        [0x02, 0x82, ..] => Some(PSB.len()),
        [0x02, 0x23, ..] | [0x99, ..] => Some(2), // PSBEND, MODE
        [0x02, 0x03, ..] => Some(4),              // CBR
        [0x02, 0xc8, ..] => Some(7),              // VMCS
        [0x02, 0x43 | 0xa3, ..] => Some(8),       // PIP, long TNT
        [0x02, 0xc3, ..] => Some(11),             // MNT
        [first, ..] if first != 0x02 && first & 1 == 0 => Some(1), // PAD, short TNT
        [first, ..] if has_address(first) => {
            [Some(1), Some(3), Some(5), Some(7), Some(7), None, Some(9), None][first as usize >> 5]
        }
        _ => None,
    }
}

fn has_address(first: u8) -> bool {
    matches!(first & 0x1f, 0x01 | 0x0d | 0x11 | 0x1d) // TIP.PGD, TIP, TIP.PGE, FUP
}

pub fn decode(trace: &[u8], map: &mut [u8]) -> Result<(), &'static str> {
    let start = trace.windows(PSB.len()).position(|bytes| bytes == PSB).ok_or("no PSB")?;
    let (mut rest, mut last_ip) = (&trace[start..], 0_u64);
    while !rest.is_empty() {
        let packet = rest.get(..packet_size(rest).ok_or("no packet")?).ok_or("a cut packet")?;
        if packet == PSB {
            last_ip = 0;
        } else if has_address(packet[0]) && packet.len() > 1 {
            let mut bytes = last_ip.to_le_bytes();
            bytes[..packet.len() - 1].copy_from_slice(&packet[1..]);
            let sign_bits = if packet[0] >> 5 == 3 { 16 } else { 0 };
            last_ip = (i64::from_le_bytes(bytes) << sign_bits >> sign_bits) as u64;
            if packet[0] & 0x1f == 0x0d {
                count(map, last_ip);
            }
        }
        rest = &rest[packet.len()..];
    }
    Ok(())
}
