# A compressed address replaces every bit of its payload and keeps every bit above.
format: 1
topic: flow
vectors:
  - id: last-ip/ones-then-zeros
    about: >-
      Each size of payload clears all the bits that the address before it had set, and sets them
      again.
    rules: [IP-2, IP-7, PKT-TIP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6d ff ff ff ff ff ff         # tip ffffffffffffffff
      3d ff ff                     # fup ffffffffffffffff
      2d 00 00                     # tip ffffffffffff0000
      3d 00 00                     # fup ffffffffffff0000
      6d 00 10 40 00 00 00         # tip 401000
      6d ff ff ff ff ff ff         # tip ffffffffffffffff
      5d ff ff ff ff               # fup ffffffffffffffff
      4d 00 00 00 00               # tip ffffffff00000000
      5d 00 00 00 00               # fup ffffffff00000000
      6d 00 10 40 00 00 00         # tip 401000
      6d ff ff ff ff ff ff         # tip ffffffffffffffff
      9d ff ff ff ff ff ff         # fup ffffffffffffffff
      8d 00 00 00 00 00 80         # tip ffff800000000000
      9d 00 00 00 00 00 80         # fup ffff800000000000
      6d 00 10 40 00 00 00         # tip 401000
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0xffffffffffffffff to=0xffffffffffff0000
      async ip=0xffffffffffff0000 to=0x401000
      insn ip=0x401000
      async ip=0xffffffffffffffff to=0xffffffff00000000
      async ip=0xffffffff00000000 to=0x401000
      insn ip=0x401000
      async ip=0xffffffffffffffff to=0xffff800000000000
      async ip=0xffff800000000000 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      disabled
