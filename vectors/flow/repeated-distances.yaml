# Long runs, long jumps and the edges of sections, each passed more than once. A decoder that keeps
# a count or a distance in a narrow field goes wrong on the second pass.
format: 1
topic: flow
vectors:
  - id: visits/runs-around-8-bit-counts
    about: >-
      Runs of 254, 255, 256, 257, 511 and 512 instructions lead to a branch. Each is walked three
      times.
    rules: [INS-1, INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90 * 254                     # 401000: nop
          74 01                        # 4010fe: jz 401101
          f4                           # 401100: hlt
          90 * 255                     # 401101: nop
          74 01                        # 401200: jz 401203
          f4                           # 401202: hlt
          90 * 256                     # 401203: nop
          74 01                        # 401303: jz 401306
          f4                           # 401305: hlt
          90 * 257                     # 401306: nop
          74 01                        # 401407: jz 40140a
          f4                           # 401409: hlt
          90 * 511                     # 40140a: nop
          74 01                        # 401609: jz 40160c
          f4                           # 40160b: hlt
          90 * 512                     # 40160c: nop
          74 01                        # 40180c: jz 40180f
          f4                           # 40180e: hlt
          0f 85 eb f7 ff ff            # 40180f: jnz near 401000
          0f 05                        # 401815: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      1c                           # tnt TTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 254 + 1
      insn ip=0x4010fe
      insn ip=0x401101 * 255 + 1
      insn ip=0x401200
      insn ip=0x401203 * 256 + 1
      insn ip=0x401303
      insn ip=0x401306 * 257 + 1
      insn ip=0x401407
      insn ip=0x40140a * 511 + 1
      insn ip=0x401609
      insn ip=0x40160c * 512 + 1
      insn ip=0x40180c
      insn ip=0x40180f
      insn ip=0x401000 * 254 + 1
      insn ip=0x4010fe
      insn ip=0x401101 * 255 + 1
      insn ip=0x401200
      insn ip=0x401203 * 256 + 1
      insn ip=0x401303
      insn ip=0x401306 * 257 + 1
      insn ip=0x401407
      insn ip=0x40140a * 511 + 1
      insn ip=0x401609
      insn ip=0x40160c * 512 + 1
      insn ip=0x40180c
      insn ip=0x40180f
      insn ip=0x401000 * 254 + 1
      insn ip=0x4010fe
      insn ip=0x401101 * 255 + 1
      insn ip=0x401200
      insn ip=0x401203 * 256 + 1
      insn ip=0x401303
      insn ip=0x401306 * 257 + 1
      insn ip=0x401407
      insn ip=0x40140a * 511 + 1
      insn ip=0x401609
      insn ip=0x40160c * 512 + 1
      insn ip=0x40180c
      insn ip=0x40180f
      insn ip=0x401815
      disabled

  - id: visits/runs-around-10-bit-counts
    about: >-
      Runs of 1022, 1023, 1024, 1025 and 2048 instructions lead to a branch. Each is walked three
      times.
    rules: [INS-1, INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90 * 1022                    # 401000: nop
          74 01                        # 4013fe: jz 401401
          f4                           # 401400: hlt
          90 * 1023                    # 401401: nop
          74 01                        # 401800: jz 401803
          f4                           # 401802: hlt
          90 * 1024                    # 401803: nop
          74 01                        # 401c03: jz 401c06
          f4                           # 401c05: hlt
          90 * 1025                    # 401c06: nop
          74 01                        # 402007: jz 40200a
          f4                           # 402009: hlt
          90 * 2048                    # 40200a: nop
          74 01                        # 40280a: jz 40280d
          f4                           # 40280c: hlt
          0f 85 ed e7 ff ff            # 40280d: jnz near 401000
          0f 05                        # 402813: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fc                           # tnt TTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 1022 + 1
      insn ip=0x4013fe
      insn ip=0x401401 * 1023 + 1
      insn ip=0x401800
      insn ip=0x401803 * 1024 + 1
      insn ip=0x401c03
      insn ip=0x401c06 * 1025 + 1
      insn ip=0x402007
      insn ip=0x40200a * 2048 + 1
      insn ip=0x40280a
      insn ip=0x40280d
      insn ip=0x401000 * 1022 + 1
      insn ip=0x4013fe
      insn ip=0x401401 * 1023 + 1
      insn ip=0x401800
      insn ip=0x401803 * 1024 + 1
      insn ip=0x401c03
      insn ip=0x401c06 * 1025 + 1
      insn ip=0x402007
      insn ip=0x40200a * 2048 + 1
      insn ip=0x40280a
      insn ip=0x40280d
      insn ip=0x401000 * 1022 + 1
      insn ip=0x4013fe
      insn ip=0x401401 * 1023 + 1
      insn ip=0x401800
      insn ip=0x401803 * 1024 + 1
      insn ip=0x401c03
      insn ip=0x401c06 * 1025 + 1
      insn ip=0x402007
      insn ip=0x40200a * 2048 + 1
      insn ip=0x40280a
      insn ip=0x40280d
      insn ip=0x402813
      disabled

  - id: visits/run-over-16-bit-count
    about: A run of 65,537 instructions, which passes a call, is walked twice.
    rules: [INS-1, INS-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90 * 65533                   # 401000: nop
          e8 02 00 00 00               # 410ffd: call 411004
          0f 05                        # 411002: syscall
          90                           # 411004: nop
          90                           # 411005: nop
          ff e0                        # 411006: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      4d 02 10 41 00               # tip 411002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 65533 + 1
      insn ip=0x410ffd
      insn ip=0x411004
      insn ip=0x411005
      insn ip=0x411006
      insn ip=0x401000 * 65533 + 1
      insn ip=0x410ffd
      insn ip=0x411004
      insn ip=0x411005
      insn ip=0x411006
      insn ip=0x411002
      disabled

  - id: visits/jumps-around-16-bit-distances
    about: >-
      Jumps inside one section cover 32,767, 32,768 and 65,540 bytes, and a conditional branch goes
      all the way back, three times.
    rules: [INS-3, INS-19]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fa 7f 00 00               # 401000: jmp near 408fff
          f4 * 32762                   # 401005: hlt
          74 01                        # 408fff: jz 409002
          f4                           # 409001: hlt
          e9 fb 7f 00 00               # 409002: jmp near 411002
          f4 * 32763                   # 409007: hlt
          74 01                        # 411002: jz 411005
          f4                           # 411004: hlt
          90                           # 411005: nop
          e9 ff ff 00 00               # 411006: jmp near 42100a
          f4 * 65535                   # 41100b: hlt
          0f 85 f0 ff fd ff            # 42100a: jnz near 401000
          0f 05                        # 421010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fe                           # tnt TTTTTT
      1c                           # tnt TTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x408fff
      insn ip=0x409002
      insn ip=0x411002
      insn ip=0x411005
      insn ip=0x411006
      insn ip=0x42100a
      insn ip=0x401000
      insn ip=0x408fff
      insn ip=0x409002
      insn ip=0x411002
      insn ip=0x411005
      insn ip=0x411006
      insn ip=0x42100a
      insn ip=0x401000
      insn ip=0x408fff
      insn ip=0x409002
      insn ip=0x411002
      insn ip=0x411005
      insn ip=0x411006
      insn ip=0x42100a
      insn ip=0x421010
      disabled

  - id: visits/jumps-add-up
    about: >-
      Three jumps of 20,000 bytes follow each other with no packet between, and a call leads back,
      three times.
    rules: [INS-3, INS-19]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          75 02                        # 401000: jnz 401004
          0f 05                        # 401002: syscall
          90                           # 401004: nop
          e9 20 4e 00 00               # 401005: jmp near 405e2a
          f4 * 20000                   # 40100a: hlt
          e9 20 4e 00 00               # 405e2a: jmp near 40ac4f
          f4 * 20000                   # 405e2f: hlt
          01 d8                        # 40ac4f: add eax, ebx
          e9 20 4e 00 00               # 40ac51: jmp near 40fa76
          f4 * 20000                   # 40ac56: hlt
          90                           # 40fa76: nop
          e8 84 15 ff ff               # 40fa77: call 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      1c                           # tnt TTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x405e2a
      insn ip=0x40ac4f
      insn ip=0x40ac51
      insn ip=0x40fa76
      insn ip=0x40fa77
      insn ip=0x401000
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x405e2a
      insn ip=0x40ac4f
      insn ip=0x40ac51
      insn ip=0x40fa76
      insn ip=0x40fa77
      insn ip=0x401000
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x405e2a
      insn ip=0x40ac4f
      insn ip=0x40ac51
      insn ip=0x40fa76
      insn ip=0x40fa77
      insn ip=0x401000
      insn ip=0x401002
      disabled

  - id: visits/across-sections
    about: >-
      Three times, a run falls into the next section, and jumps and calls lead to sections above,
      below and just behind the last byte.
    rules: [CFG-1, INS-3, INS-4]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x400000"
        bytes: |
          90                           # 400000: nop
          e9 05 10 00 00               # 400001: jmp near 40100b
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
      - at: "0x401003"
        bytes: |
          83 f9 07                     # 401003: cmp ecx, 7
          e9 f5 1f 00 00               # 401006: jmp near 403000
          e8 f6 1f 00 00               # 40100b: call 403006
          90                           # 401010: nop
          eb 00                        # 401011: jmp 401013
      - at: "0x401013"
        bytes: |
          75 eb                        # 401013: jnz 401000
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          e9 fa cf ff ff               # 403001: jmp near 400000
          90                           # 403006: nop
          eb 00                        # 403007: jmp 403009
      - at: "0x403009"
        bytes: |
          c3                           # 403009: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fc                           # tnt TTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x403000
      insn ip=0x403001
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x40100b
      insn ip=0x403006
      insn ip=0x403007
      insn ip=0x403009
      insn ip=0x401010
      insn ip=0x401011
      insn ip=0x401013
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x403000
      insn ip=0x403001
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x40100b
      insn ip=0x403006
      insn ip=0x403007
      insn ip=0x403009
      insn ip=0x401010
      insn ip=0x401011
      insn ip=0x401013
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x403000
      insn ip=0x403001
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x40100b
      insn ip=0x403006
      insn ip=0x403007
      insn ip=0x403009
      insn ip=0x401010
      insn ip=0x401011
      insn ip=0x401013
      insn ip=0x401015
      disabled

  - id: visits/jump-over-a-section
    about: >-
      A jump leaves its section, and the next one comes back to it, with no packet between, three
      times.
    rules: [CFG-1, INS-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 0f 00 00               # 401001: jmp near 402000
          01 d8                        # 401006: add eax, ebx
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
      - at: "0x402000"
        bytes: |
          83 f9 07                     # 402000: cmp ecx, 7
          e9 fe ef ff ff               # 402003: jmp near 401006
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      1c                           # tnt TTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x402000
      insn ip=0x402003
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x402000
      insn ip=0x402003
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x402000
      insn ip=0x402003
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: visits/split-direct
    about: >-
      A non-branch, a jump and a call each lie across the edge of a section. They run three times.
    rules: [CFG-1, INS-3, INS-4, RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          83                           # 401001: cmp ecx, 7, first part
      - at: "0x401002"
        bytes: |
          f9 07                        # 401002: the rest of it
          90                           # 401004: nop
          e9 01                        # 401005: jmp near 40100b, first part
      - at: "0x401007"
        bytes: |
          00 00 00                     # 401007: the rest of it
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          e8 04 00 00                  # 40100c: call 401015, first part
      - at: "0x401010"
        bytes: |
          00                           # 401010: the rest of it
          75 ed                        # 401011: jnz 401000
          0f 05                        # 401013: syscall
          c3                           # 401015: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fc                           # tnt TTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x401015
      insn ip=0x401011
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x401015
      insn ip=0x401011
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x401015
      insn ip=0x401011
      insn ip=0x401013
      disabled

  - id: visits/split-traced
    about: >-
      Each kind of branch that takes a packet lies across the edge of a section. They run three
      times.
    rules: [CFG-1, INS-2, INS-6, INS-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 84 01                     # 401001: jz near 401008, first part
      - at: "0x401004"
        bytes: |
          00 00 00                     # 401004: the rest of it
          90                           # 401007: nop
          90                           # 401008: nop
          ff                           # 401009: call rax, first part
      - at: "0x40100a"
        bytes: |
          d0                           # 40100a: the rest of it
          90                           # 40100b: nop
          ff                           # 40100c: jmp rax, first part
      - at: "0x40100d"
        bytes: |
          e0                           # 40100d: the rest of it
          90                           # 40100e: nop
          0f                           # 40100f: syscall, first part
      - at: "0x401010"
        bytes: |
          05                           # 401010: the rest of it
          75 ed                        # 401011: jnz 401000
          0f 05                        # 401013: syscall
          90                           # 401015: nop
          c2 08                        # 401016: ret 8, first part
      - at: "0x401018"
        bytes: |
          00                           # 401018: the rest of it
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 15 10                     # tip 401015
      06                           # tnt T
      2d 0e 10                     # tip 40100e
      2d 11 10                     # tip 401011
      0c                           # tnt TN
      2d 15 10                     # tip 401015
      2d 0b 10                     # tip 40100b
      2d 0e 10                     # tip 40100e
      2d 11 10                     # tip 401011
      0e                           # tnt TT
      2d 15 10                     # tip 401015
      06                           # tnt T
      2d 0e 10                     # tip 40100e
      2d 11 10                     # tip 401011
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401011
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401011
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401011
      insn ip=0x401013
      disabled

  - id: visits/split-in-three
    about: A load, a call and a conditional branch each lie in three sections. They run twice.
    rules: [CFG-1, INS-1, INS-4]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1                           # 401000: mov eax, [665544332211], first part
      - at: "0x401001"
        bytes: |
          11 22 33 44 55               # 401001: more of it
      - at: "0x401006"
        bytes: |
          66 00 00                     # 401006: the rest of it
          e8                           # 401009: call 401016, first part
      - at: "0x40100a"
        bytes: |
          08                           # 40100a: more of it
      - at: "0x40100b"
        bytes: |
          00 00 00                     # 40100b: the rest of it
          0f                           # 40100e: jnz near 401000, first part
      - at: "0x40100f"
        bytes: |
          85 ec ff ff                  # 40100f: more of it
      - at: "0x401013"
        bytes: |
          ff                           # 401013: the rest of it
          0f 05                        # 401014: syscall
          c3                           # 401016: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3c                           # tnt TTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401016
      insn ip=0x40100e
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401016
      insn ip=0x40100e
      insn ip=0x401014
      disabled

  - id: visits/split-before-event
    about: >-
      The walk to a FUP passes instructions that lie across the edge of a section, and a PTWRITE
      that does so too.
    rules: [CFG-1, FUP-2, FUP-6]
    level: required
    needs: [flow, ret-compression, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          83 f9                        # 401001: cmp ecx, 7, first part
      - at: "0x401003"
        bytes: |
          07                           # 401003: the rest of it
          90                           # 401004: nop
          e8                           # 401005: call 40100c, first part
      - at: "0x401006"
        bytes: |
          02 00 00 00                  # 401006: the rest of it
          0f 05                        # 40100a: syscall
          f3 0f                        # 40100c: ptwrite eax, first part
      - at: "0x40100e"
        bytes: |
          ae e0                        # 40100e: the rest of it
          01 d8                        # 401010: add eax, ebx
          c3                           # 401012: ret
          48 cf                        # 401013: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0c 10                     # fup 40100c
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      2d 12 10                     # tip 401012
      2d 00 10                     # tip 401000
      02 12 e4 d3 c2 b1            # ptw b1c2d3e4
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x40100c
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100c
      insn ip=0x401010
      async ip=0x401012 to=0x401013
      insn ip=0x401013
      insn ip=0x401012
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x40100c
      ptw ipbit=0 payloadbytes=0 payload=0xb1c2d3e4
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x40100a
      disabled
