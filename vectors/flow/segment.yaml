# 16-bit code and its segment. Packets hold linear addresses on some processors. On the others they
# hold offsets, and the base that a decoder is told is 0.
format: 1
topic: flow
vectors:
  - id: segment/linear-addresses
    about: Branches in the segment at 0xf0000 keep the upper bits of their linear addresses.
    rules: [INS-24, CFG-4]
    level: required
    needs: [flow, code16, cs-base, ret-compression]
    origin: rule
    config:
      cs-base: "0xf0000"
    image:
      - at: "0xf0100"
        bits: 16
        bytes: |
          e8 05 00                 # f0100: call 0x108
          74 01                    # f0103: jz 0x106
          f4                       # f0105: hlt
          ff e0                    # f0106: jmp ax
          c3                       # f0108: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec csl=0 csd=0 if=0
      7d 00 01 0f 00 00 00         # fup ipbytes=3 ip=0xf0100
      02 23                        # psbend
      0e                           # tnt outcomes=TT
      6d 06 01 0f 00 00 00         # tip ipbytes=3 ip=0xf0106
      7d 06 01 0f 00 00 00         # fup ipbytes=3 ip=0xf0106
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf0100
      insn ip=0xf0108
      insn ip=0xf0103
      insn ip=0xf0106
      disabled ip=0xf0106

  - id: segment/call-wraps-down
    about: >-
      A CALL to a far lower offset has a positive displacement, and wraps past the end of the
      segment. Its RET is compressed.
    rules: [INS-24, CFG-4]
    level: required
    needs: [flow, code16, cs-base, ret-compression]
    origin: rule
    config:
      cs-base: "0xf0000"
    image:
      - at: "0xfe05b"
        bits: 16
        bytes: |
          e8 a2 20                 # fe05b: call 0x100
          90                       # fe05e: nop
          90                       # fe05f: nop
      - at: "0xf0100"
        bits: 16
        bytes: |
          90                       # f0100: nop
          c3                       # f0101: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec csl=0 csd=0 if=0
      7d 5b e0 0f 00 00 00         # fup ipbytes=3 ip=0xfe05b
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 5f e0 0f 00 00 00         # fup ipbytes=3 ip=0xfe05f
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xfe05b
      insn ip=0xf0100
      insn ip=0xf0101
      insn ip=0xfe05e
      disabled ip=0xfe05f

  - id: segment/conditional-wraps-up
    about: >-
      A conditional branch to a far higher offset has a negative displacement. The base is no
      multiple of 64 KiB.
    rules: [INS-24, CFG-4]
    level: required
    needs: [flow, code16, cs-base]
    origin: rule
    config:
      cs-base: "0x7c00"
    image:
      - at: "0x7c10"
        bits: 16
        bytes: |
          0f 84 ec ef              # 7c10: jz 0x6c00
          90                       # 7c14: nop
      - at: "0x16c00"
        bits: 16
        bytes: |
          90                       # 16c00: nop
          90                       # 16c01: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec csl=0 csd=0 if=0
      7d 10 7c 00 00 00 00         # fup ipbytes=3 ip=0x7c10
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 01 6c 01 00 00 00         # fup ipbytes=3 ip=0x16c01
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x7c10
      insn ip=0x16c00
      disabled ip=0x16c01

  - id: segment/crosses-64-kib-inside
    about: A jump crosses the linear address 0x10000, which is no edge of its segment.
    rules: [INS-24, CFG-4]
    level: required
    needs: [flow, code16, cs-base]
    origin: rule
    config:
      cs-base: "0x7c00"
    image:
      - at: "0xfff0"
        bits: 16
        bytes: |
          eb 1e                    # fff0: jmp 0x10
      - at: "0x10010"
        bits: 16
        bytes: |
          90                       # 10010: nop
          90                       # 10011: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec csl=0 csd=0 if=0
      7d f0 ff 00 00 00 00         # fup ipbytes=3 ip=0xfff0
      02 23                        # psbend
      7d 11 00 01 00 00 00         # fup ipbytes=3 ip=0x10011
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xfff0
      insn ip=0x10010
      disabled ip=0x10011

  - id: segment/offsets
    about: The packets hold offsets, so a jump wraps at 0x10000 itself.
    rules: [INS-24, CFG-4]
    level: required
    needs: [flow, code16, cs-base]
    origin: rule
    config:
      cs-base: "0x0"
    image:
      - at: "0xe05b"
        bits: 16
        bytes: |
          e9 a2 20                 # e05b: jmp 0x100
      - at: "0x100"
        bits: 16
        bytes: |
          90                       # 100: nop
          90                       # 101: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec csl=0 csd=0 if=0
      7d 5b e0 00 00 00 00         # fup ipbytes=3 ip=0xe05b
      02 23                        # psbend
      7d 01 01 00 00 00 00         # fup ipbytes=3 ip=0x101
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xe05b
      insn ip=0x100
      disabled ip=0x101

  - id: segment/left-by-far-jump
    about: A far jump leads into another segment. A branch there does not wrap into the first.
    rules: [INS-24, CFG-4]
    level: required
    needs: [flow, code16, cs-base]
    origin: rule
    config:
      cs-base: "0xf0000"
    image:
      - at: "0xffff0"
        bits: 16
        bytes: |
          ea 00 7c 00 00           # ffff0: jmp far 0x0000:0x7c00
      - at: "0x7c00"
        bits: 16
        bytes: |
          eb 01                    # 7c00: jmp 0x7c03
          f4                       # 7c02: hlt
          90                       # 7c03: nop
          90                       # 7c04: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec csl=0 csd=0 if=0
      7d f0 ff 0f 00 00 00         # fup ipbytes=3 ip=0xffff0
      02 23                        # psbend
      6d 00 7c 00 00 00 00         # tip ipbytes=3 ip=0x7c00
      7d 04 7c 00 00 00 00         # fup ipbytes=3 ip=0x7c04
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xffff0
      insn ip=0x7c00
      insn ip=0x7c03
      disabled ip=0x7c04
