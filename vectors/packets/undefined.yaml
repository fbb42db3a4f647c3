# Bytes that are no packet. Zeros follow each, so that no decoder can take it for a packet cut
# short.
format: 1
topic: packets
vectors:
  - id: packets/undefined-05
    about: No packet starts with 05.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 05 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-09
    about: No packet starts with 09.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 09 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-15
    about: No packet starts with 15.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 15 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-25
    about: No packet starts with 25.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 25 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-29
    about: No packet starts with 29.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 29 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-35
    about: No packet starts with 35.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 35 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-39
    about: No packet starts with 39.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 39 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-45
    about: No packet starts with 45.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 45 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-49
    about: No packet starts with 49.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 49 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-55
    about: No packet starts with 55.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 55 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-65
    about: No packet starts with 65.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 65 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-69
    about: No packet starts with 69.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 69 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-75
    about: No packet starts with 75.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 75 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-79
    about: No packet starts with 79.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 79 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-85
    about: No packet starts with 85.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 85 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-89
    about: No packet starts with 89.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 89 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-95
    about: No packet starts with 95.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 95 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-a5
    about: No packet starts with a5.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: a5 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-a9
    about: No packet starts with a9.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: a9 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-b5
    about: No packet starts with b5.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: b5 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-b9
    about: No packet starts with b9.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: b9 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-c5
    about: No packet starts with c5.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: c5 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-c9
    about: No packet starts with c9.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: c9 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-d5
    about: No packet starts with d5.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: d5 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-e5
    about: No packet starts with e5.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: e5 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-e9
    about: No packet starts with e9.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: e9 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-f5
    about: No packet starts with f5.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: f5 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-f9
    about: No packet starts with f9.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: f9 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-00
    about: No packet starts with 02 00.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 00 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-01
    about: No packet starts with 02 01.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 01 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-02
    about: No packet starts with 02 02.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 02 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-04
    about: No packet starts with 02 04.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 04 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-07
    about: No packet starts with 02 07.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 07 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-0b
    about: No packet starts with 02 0b.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 0b 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-10
    about: No packet starts with 02 10.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 10 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-1a
    about: No packet starts with 02 1a.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 1a 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-20
    about: No packet starts with 02 20.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 20 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-21
    about: No packet starts with 02 21.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 21 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-2b
    about: No packet starts with 02 2b.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 2b 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-42
    about: No packet starts with 02 42.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 42 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-48
    about: No packet starts with 02 48.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 48 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-4b
    about: No packet starts with 02 4b.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 4b 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-60
    about: No packet starts with 02 60.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 60 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-80
    about: No packet starts with 02 80.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 80 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-81
    about: No packet starts with 02 81.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 81 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-88
    about: No packet starts with 02 88.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 88 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-93
    about: No packet starts with 02 93.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 93 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-a0
    about: No packet starts with 02 a0.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 a0 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-a1
    about: No packet starts with 02 a1.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 a1 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-ab
    about: No packet starts with 02 ab.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 ab 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c0
    about: No packet starts with 02 c0.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c0 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c1
    about: No packet starts with 02 c1.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c1 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-c9
    about: No packet starts with 02 c9.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 c9 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-ca
    about: No packet starts with 02 ca.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 ca 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-d3
    about: No packet starts with 02 d3.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 d3 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-e3
    about: No packet starts with 02 e3.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 e3 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-e8
    about: No packet starts with 02 e8.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 e8 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-fb
    about: No packet starts with 02 fb.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 fb 00 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/undefined-02-ff
    about: No packet starts with 02 ff.
    rules: [PKT-GEN-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 ff 00 00 00 00 00 00 00 00 00
    packets: error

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
