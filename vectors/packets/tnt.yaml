# Short and long TNT packets.
format: 1
topic: packets
vectors:
  - id: packets/tnt-one-not-taken
    about: A short TNT that holds N, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "04"
    packets: tnt outcomes=N

  - id: packets/tnt-one-taken
    about: A short TNT that holds T, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "06"
    packets: tnt outcomes=T

  - id: packets/tnt-two
    about: A short TNT that holds TN, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "0c"
    packets: tnt outcomes=TN

  - id: packets/tnt-two-reversed
    about: A short TNT that holds NT, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "0a"
    packets: tnt outcomes=NT

  - id: packets/tnt-three
    about: A short TNT that holds TNN, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "18"
    packets: tnt outcomes=TNN

  - id: packets/tnt-four
    about: A short TNT that holds NTTT, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "2e"
    packets: tnt outcomes=NTTT

  - id: packets/tnt-five
    about: A short TNT that holds TTNTN, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "74"
    packets: tnt outcomes=TTNTN

  - id: packets/tnt-six
    about: A short TNT that holds TNNTNT, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "ca"
    packets: tnt outcomes=TNNTNT

  - id: packets/tnt-six-reversed
    about: A short TNT that holds NTTNTN, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "b4"
    packets: tnt outcomes=NTTNTN

  - id: packets/tnt-six-not-taken
    about: A short TNT that holds NNNNNN, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "80"
    packets: tnt outcomes=NNNNNN

  - id: packets/tnt-six-taken
    about: A short TNT that holds TTTTTT, oldest first, below its stop bit.
    rules: [PKT-TNT-1, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: "fe"
    packets: tnt outcomes=TTTTTT

  - id: packets/tnt-long-one-not-taken
    about: A long TNT with its stop bit at bit 1 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 02 00 00 00 00 00
    packets: tnt outcomes=N

  - id: packets/tnt-long-one-taken
    about: A long TNT with its stop bit at bit 1 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 03 00 00 00 00 00
    packets: tnt outcomes=T

  - id: packets/tnt-long-6
    about: A long TNT with its stop bit at bit 6 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 67 00 00 00 00 00
    packets: tnt outcomes=TNNTTT

  - id: packets/tnt-long-7
    about: A long TNT with its stop bit at bit 7 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 ce 00 00 00 00 00
    packets: tnt outcomes=TNNTTTN

  - id: packets/tnt-long-8
    about: A long TNT with its stop bit at bit 8 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 9d 01 00 00 00 00
    packets: tnt outcomes=TNNTTTNT

  - id: packets/tnt-long-15
    about: A long TNT with its stop bit at bit 15 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 86 ce 00 00 00 00
    packets: tnt outcomes=TNNTTTNTNNNNTTN

  - id: packets/tnt-long-16
    about: A long TNT with its stop bit at bit 16 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 0d 9d 01 00 00 00
    packets: tnt outcomes=TNNTTTNTNNNNTTNT

  - id: packets/tnt-long-31
    about: A long TNT with its stop bit at bit 31 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 47 f9 86 ce 00 00
    packets: tnt outcomes=TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTT

  - id: packets/tnt-long-32
    about: A long TNT with its stop bit at bit 32 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 8e f2 0d 9d 01 00
    packets: tnt outcomes=TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTN

  - id: packets/tnt-long-33
    about: A long TNT with its stop bit at bit 33 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 1c e5 1b 3a 03 00
    packets: tnt outcomes=TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTNN

  - id: packets/tnt-long-40
    about: A long TNT with its stop bit at bit 40 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 6b 8e f2 0d 9d 01
    packets: tnt outcomes=TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTNNTTNTNTT

  - id: packets/tnt-long-46
    about: A long TNT with its stop bit at bit 46 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 c4 9a a3 7c 43 67
    packets: tnt outcomes=TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTNNTTNTNTTNNNTNN

  - id: packets/tnt-long-47
    about: A long TNT with its stop bit at bit 47 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 89 35 47 f9 86 ce
    packets: tnt outcomes=TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTNNTTNTNTTNNNTNNT

  - id: packets/tnt-long-all-not-taken
    about: A long TNT with its stop bit at bit 47 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 00 00 00 00 00 80
    packets: tnt outcomes=NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN

  - id: packets/tnt-long-all-taken
    about: A long TNT with its stop bit at bit 47 of the payload.
    rules: [PKT-TNT-2, PKT-TNT-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 a3 ff ff ff ff ff ff
    packets: tnt outcomes=TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT

  - id: packets/tnt-long-zero
    about: A long TNT without a stop bit is undefined. A search for that bit must still end.
    rules: [PKT-TNT-4, DIS-5]
    level: unspecified
    needs: [packets, errors]
    origin: rule
    packet: 02 a3 00 00 00 00 00 00
    packets: error

  - id: packets/tnt-long-empty
    about: A long TNT with nothing but its stop bit is undefined.
    rules: [PKT-TNT-4, DIS-5]
    level: unspecified
    needs: [packets, errors]
    origin: rule
    packet: 02 a3 01 00 00 00 00 00
    packets: error
