# Bytes that are no packet. Zeros follow each, so that no decoder can take it for a packet cut
# short.
format: 1
topic: packets
vectors:
  - id: packets/undefined-02-c3-00
    about: Only 88 may follow 02 c3, and here it is 00.
    rules: [PKT-GEN-2, PKT-MNT-1]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c3 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c3-08
    about: Only 88 may follow 02 c3, and here it is 08.
    rules: [PKT-GEN-2, PKT-MNT-1]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c3 08 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c3-80
    about: Only 88 may follow 02 c3, and here it is 80.
    rules: [PKT-GEN-2, PKT-MNT-1]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c3 80 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c3-89
    about: Only 88 may follow 02 c3, and here it is 89.
    rules: [PKT-GEN-2, PKT-MNT-1]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c3 89 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c3-c8
    about: Only 88 may follow 02 c3, and here it is c8.
    rules: [PKT-GEN-2, PKT-MNT-1]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c3 c8 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-psb-byte-2
    about: A PSB with byte 2 wrong is no packet.
    rules: [PKT-PSB-1, PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 82 00 82 02 82 02 82 02 82 02 82 02 82 02 82
    packets: error

  - id: packets/undefined-psb-byte-3
    about: A PSB with byte 3 wrong is no packet.
    rules: [PKT-PSB-1, PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 82 02 00 02 82 02 82 02 82 02 82 02 82 02 82
    packets: error

  - id: packets/undefined-psb-byte-7
    about: A PSB with byte 7 wrong is no packet.
    rules: [PKT-PSB-1, PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 82 02 82 02 82 02 00 02 82 02 82 02 82 02 82
    packets: error

  - id: packets/undefined-psb-byte-8
    about: A PSB with byte 8 wrong is no packet.
    rules: [PKT-PSB-1, PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 82 02 82 02 82 02 82 00 82 02 82 02 82 02 82
    packets: error

  - id: packets/undefined-psb-byte-14
    about: A PSB with byte 14 wrong is no packet.
    rules: [PKT-PSB-1, PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00 82
    packets: error

  - id: packets/undefined-psb-byte-15
    about: A PSB with byte 15 wrong is no packet.
    rules: [PKT-PSB-1, PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 00
    packets: error
