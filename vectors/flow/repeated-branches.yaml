# The same code is run several times, so that a decoder which caches what it has read must get the
# later visits right from its cache.
format: 1
topic: flow
vectors:
  - id: visits/conditional-sizes
    about: >-
      Conditional branches of 2 to 15 bytes go both ways on later visits, whichever way they went
      first.
    rules: [INS-2, INS-19]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          90                           # 401002: nop
          3e 74 01                     # 401003: jz 401007, hinted
          90                           # 401006: nop
          0f 84 01 00 00 00            # 401007: jz near 40100e
          90                           # 40100d: nop
          3e 0f 84 01 00 00 00         # 40100e: jz near 401016, 7 bytes
          90                           # 401015: nop
          3e 3e 0f 84 01 00 00 00      # 401016: jz near 40101f, 8 bytes
          90                           # 40101e: nop
          3e 3e 3e 0f 84 01 00 00 00   # 40101f: jz near 401029, 9 bytes
          90                           # 401028: nop
          3e 3e 3e 3e 3e 3e 3e 3e 3e 0f 84 01 00 00 00  # 401029: jz near 401039, 15 bytes
          90                           # 401038: nop
          75 c5                        # 401039: jnz 401000
          0f 05                        # 40103b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      d4                           # tnt TNTNTN
      ea                           # tnt TTNTNT
      ac                           # tnt NTNTTN
      d4                           # tnt TNTNTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100e
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40101f
      insn ip=0x401028
      insn ip=0x401029
      insn ip=0x401039
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401007
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401016
      insn ip=0x40101e
      insn ip=0x40101f
      insn ip=0x401029
      insn ip=0x401038
      insn ip=0x401039
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x40100e
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x40101f
      insn ip=0x401028
      insn ip=0x401029
      insn ip=0x401039
      insn ip=0x40103b
      disabled

  - id: visits/indirect-call-sizes
    about: Indirect calls of 2 to 15 bytes push the address after them on each visit.
    rules: [INS-6, RET-2, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff d0                        # 401000: call rax
          ff 50 08                     # 401002: call [rax+8]
          ff 15 00 10 00 00            # 401005: call [rip+1000]
          ff 94 c8 00 10 00 00         # 40100b: call [rax+rcx*8+1000]
          41 ff 94 c8 00 10 00 00      # 401012: call [r8+rcx*8+1000]
          3e 41 ff 94 c8 00 10 00 00   # 40101a: call, 9 bytes
          3e 3e 3e 3e 3e 3e 3e 41 ff 94 c8 00 10 00 00  # 401023: call, 15 bytes
          75 cc                        # 401032: jnz 401000
          0f 05                        # 401034: syscall
          c3                           # 401036: ret
          90                           # 401037: nop
          c3                           # 401038: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 36 10                     # tip 401036
      06                           # tnt T
      2d 36 10                     # tip 401036
      06                           # tnt T
      2d 36 10                     # tip 401036
      06                           # tnt T
      2d 36 10                     # tip 401036
      06                           # tnt T
      2d 36 10                     # tip 401036
      06                           # tnt T
      2d 36 10                     # tip 401036
      06                           # tnt T
      2d 36 10                     # tip 401036
      0e                           # tnt TT
      2d 37 10                     # tip 401037
      06                           # tnt T
      2d 37 10                     # tip 401037
      06                           # tnt T
      2d 37 10                     # tip 401037
      06                           # tnt T
      2d 37 10                     # tip 401037
      06                           # tnt T
      2d 37 10                     # tip 401037
      06                           # tnt T
      2d 37 10                     # tip 401037
      06                           # tnt T
      2d 37 10                     # tip 401037
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401036
      insn ip=0x401002
      insn ip=0x401036
      insn ip=0x401005
      insn ip=0x401036
      insn ip=0x40100b
      insn ip=0x401036
      insn ip=0x401012
      insn ip=0x401036
      insn ip=0x40101a
      insn ip=0x401036
      insn ip=0x401023
      insn ip=0x401036
      insn ip=0x401032
      insn ip=0x401000
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x401002
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x401005
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x40100b
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x401012
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x40101a
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x401023
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x401032
      insn ip=0x401034
      disabled

  - id: visits/direct-calls
    about: On each visit, forward and backward calls push, and one with displacement 0 does not.
    rules: [INS-4, RET-2, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 00 00 00 00               # 401000: call 401005
          58                           # 401005: pop rax
          c3                           # 401006: ret
          90                           # 401007: nop
          e8 f3 ff ff ff               # 401008: call 401000
          01 d8                        # 40100d: add eax, ebx
          e8 04 00 00 00               # 40100f: call 401018
          75 f1                        # 401014: jnz 401007
          0f 05                        # 401016: syscall
          eb 01                        # 401018: jmp 40101b
          f4                           # 40101a: hlt
          e8 e0 ff ff ff               # 40101b: call 401000
          c2 08 00                     # 401020: ret 8
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 07 10 40 00 00 00         # fup 401007
      02 23                        # psbend
      fe                           # tnt TTTTTT
      fc                           # tnt TTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401020
      insn ip=0x401014
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401020
      insn ip=0x401014
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401020
      insn ip=0x401014
      insn ip=0x401016
      disabled

  - id: visits/return-both-ways
    about: >-
      One RET takes a TIP on some visits and a bit on others, and so does one with a prefix and an
      operand.
    rules: [RET-4, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 09 00 00 00               # 401000: call 40100e
          e8 06 00 00 00               # 401005: call 401010
          75 f4                        # 40100a: jnz 401000
          0f 05                        # 40100c: syscall
          90                           # 40100e: nop
          c3                           # 40100f: ret
          f2 c2 08 00                  # 401010: bnd ret 8
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      2d 05 10                     # tip 401005
      1e                           # tnt TTT
      2d 0a 10                     # tip 40100a
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401005
      insn ip=0x401010
      insn ip=0x40100a
      insn ip=0x401000
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401005
      insn ip=0x401010
      insn ip=0x40100a
      insn ip=0x401000
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401005
      insn ip=0x401010
      insn ip=0x40100a
      insn ip=0x40100c
      disabled

  - id: visits/far-transfers
    about: Far transfers and an indirect jump take a new TIP on each visit.
    rules: [INS-8, INS-9, INS-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff 28                        # 401001: jmp far [rax]
          90                           # 401003: nop
          ff 18                        # 401004: call far [rax]
          cb                           # 401006: retf
          0f 05                        # 401007: syscall
          48 0f 07                     # 401009: sysretq
          48 cf                        # 40100c: iretq
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      2d 07 10                     # tip 401007
      2d 09 10                     # tip 401009
      2d 0c 10                     # tip 40100c
      2d 0e 10                     # tip 40100e
      2d 0e 10                     # tip 40100e
      2d 0c 10                     # tip 40100c
      2d 09 10                     # tip 401009
      2d 07 10                     # tip 401007
      2d 06 10                     # tip 401006
      2d 03 10                     # tip 401003
      2d 00 10                     # tip 401000
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x40100c
      insn ip=0x401009
      insn ip=0x401007
      insn ip=0x401006
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401011
      disabled

  - id: visits/code-32
    about: >-
      A loop with each kind of near branch runs three times in 32-bit code, where its lengths are
      not those of 64-bit code.
    rules: [INS-2, INS-6, RET-1, MODE-1]
    level: required
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          0f 84 05 00 00 00            # 401005: jz near 401010
          a1 11 22 33 44               # 40100b: mov eax, [44332211]
          a1 11 22 33 44               # 401010: mov eax, [44332211]
          e8 0c 00 00 00               # 401015: call 401026
          ff d0                        # 40101a: call eax
          a1 11 22 33 44               # 40101c: mov eax, [44332211]
          e9 06 00 00 00               # 401021: jmp near 40102c
          a1 11 22 33 44               # 401026: mov eax, [44332211]
          c3                           # 40102b: ret
          0f 85 ce ff ff ff            # 40102c: jnz near 401000
          0f 34                        # 401032: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      2d 26 10                     # tip 401026
      3e                           # tnt TTTT
      2d 26 10                     # tip 401026
      3a                           # tnt TTNT
      2d 26 10                     # tip 401026
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x40100b
      insn ip=0x401010
      insn ip=0x401015
      insn ip=0x401026
      insn ip=0x40102b
      insn ip=0x40101a
      insn ip=0x401026
      insn ip=0x40102b
      insn ip=0x40101c
      insn ip=0x401021
      insn ip=0x40102c
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401010
      insn ip=0x401015
      insn ip=0x401026
      insn ip=0x40102b
      insn ip=0x40101a
      insn ip=0x401026
      insn ip=0x40102b
      insn ip=0x40101c
      insn ip=0x401021
      insn ip=0x40102c
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x40100b
      insn ip=0x401010
      insn ip=0x401015
      insn ip=0x401026
      insn ip=0x40102b
      insn ip=0x40101a
      insn ip=0x401026
      insn ip=0x40102b
      insn ip=0x40101c
      insn ip=0x401021
      insn ip=0x40102c
      insn ip=0x401032
      disabled

  - id: visits/code-16
    about: >-
      A loop with each kind of near branch runs three times in 16-bit code, where its lengths are
      not those of 64-bit code.
    rules: [INS-2, INS-6, RET-1, MODE-1]
    level: required
    needs: [flow, code16, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          0f 84 03 00                  # 1003: jz near 100a
          a1 11 22                     # 1007: mov ax, [2211]
          a1 11 22                     # 100a: mov ax, [2211]
          e8 08 00                     # 100d: call 1018
          ff d0                        # 1010: call ax
          a1 11 22                     # 1012: mov ax, [2211]
          e9 04 00                     # 1015: jmp near 101c
          a1 11 22                     # 1018: mov ax, [2211]
          c3                           # 101b: ret
          0f 85 e0 ff                  # 101c: jnz near 1000
          0f 34                        # 1020: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      0a                           # tnt NT
      2d 18 10                     # tip 1018
      3e                           # tnt TTTT
      2d 18 10                     # tip 1018
      3a                           # tnt TTNT
      2d 18 10                     # tip 1018
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1007
      insn ip=0x100a
      insn ip=0x100d
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x1010
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x1012
      insn ip=0x1015
      insn ip=0x101c
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x100a
      insn ip=0x100d
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x1010
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x1012
      insn ip=0x1015
      insn ip=0x101c
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1007
      insn ip=0x100a
      insn ip=0x100d
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x1010
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x1012
      insn ip=0x1015
      insn ip=0x101c
      insn ip=0x1020
      disabled

  - id: visits/overlapping-instructions
    about: A branch enters the middle of an instruction that ran before. Both readings run twice.
    rules: [INS-19, INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          b8 90 01 d8 90               # 401000: mov eax, 90d80190
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 01 10                     # tip 401001
      2d 00 10                     # tip 401000
      2d 02 10                     # tip 401002
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: visits/entered-ever-earlier
    about: Each visit starts before the one before, and runs on into code that is known by then.
    rules: [INS-1, INS-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 01                        # 401001: jmp 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          83 f9 07                     # 401006: cmp ecx, 7
          eb 01                        # 401009: jmp 40100c
          f4                           # 40100b: hlt
          90                           # 40100c: nop
          01 d8                        # 40100d: add eax, ebx
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0d 10 40 00 00 00         # fup 40100d
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      2d 06 10                     # tip 401006
      2d 04 10                     # tip 401004
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 04 10                     # tip 401004
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x401011
      disabled

  - id: visits/same-code-two-spaces
    about: >-
      Two address spaces have different code at one address, and take turns three times. The code
      that switches is in both.
    rules: [CFG-1, PIP-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
      - at: "0x403000"
        cr3: "0x5000"
        bytes: |
          01 d8                        # 403000: add eax, ebx
          90                           # 403002: nop
          ff e0                        # 403003: jmp rax
      - at: "0x403000"
        cr3: "0x9000"
        bytes: |
          90                           # 403000: nop
          83 f9 07                     # 403001: cmp ecx, 7
          e9 f7 df ff ff               # 403004: jmp near 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      02 43 00 09 00 00 00 00      # pip 9000
      2d 00 30                     # tip 403000
      02 43 00 05 00 00 00 00      # pip 5000
      2d 00 30                     # tip 403000
      2d 00 10                     # tip 401000
      02 43 00 09 00 00 00 00      # pip 9000
      2d 00 30                     # tip 403000
      02 43 00 05 00 00 00 00      # pip 5000
      2d 00 30                     # tip 403000
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x403000 size=2 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=indirect-jump
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=3 class=other
      insn ip=0x403004 size=5 class=jump
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=2 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=indirect-jump
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=3 class=other
      insn ip=0x403004 size=5 class=jump
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=2 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=indirect-jump
      insn ip=0x401005
      disabled
