format: 1
topic: flow
vectors:
  - id: ret/compressed
    about: A taken bit at a RET returns to the instruction after the CALL.
    rules: [RET-1, RET-4]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00               # 1000: call 1007
          0f 05                        # 1005: syscall
          c3                           # 1007: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x1005
      disabled

  - id: ret/uncompressed
    about: A TIP is always allowed in place of the bit.
    rules: [RET-1, RET-4]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          c3                           # 401007: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x401005
      disabled to=0xffffffff81000040

  - id: ret/elsewhere
    about: A RET with a TIP goes where the TIP says, whatever the stack holds.
    rules: [RET-4]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e8 01 00 00 00               # 401000: call 401006
          f4                           # 401005: hlt
          58                           # 401006: pop rax
          c3                           # 401007: ret
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 08 10                     # tip 401008
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: ret/empty-stack-tip
    about: RETs with TIPs need no earlier CALL.
    rules: [RET-4, RET-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          c3                           # 401000: ret
          c2 08 00                     # 401001: ret 8
          90                           # 401004: nop
          c3                           # 401005: ret
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 01 10                     # tip 401001
      2d 04 10                     # tip 401004
      2d 06 10                     # tip 401006
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: ret/tip-after-bits
    about: A RET reached just as the bits run out takes the TIP that follows.
    rules: [RET-4]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e8 01 00 00 00               # 401000: call 401006
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          90                           # 401008: nop
          c3                           # 401009: ret
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      disabled to=0xffffffff81000040

  - id: ret/after-empty-stack
    about: A RET on an empty stack leaves it empty, and a later CALL and RET pair up.
    rules: [RET-4, RET-5]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c3                           # 401000: ret
          c3                           # 401001: ret
          e8 02 00 00 00               # 401002: call 401009
          0f 05                        # 401007: syscall
          c3                           # 401009: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 01 10                     # tip 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401009
      insn ip=0x401007
      disabled

  - id: ret/nested-64
    about: Direct and indirect calls nest, and both RET opcodes are compressed, in 64-bit code.
    rules: [RET-2, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          ff d0                        # 401007: call rax
          e8 05 00 00 00               # 401009: call 401013
          c3                           # 40100e: ret
          90                           # 40100f: nop
          c2 08 00                     # 401010: ret 8
          a1 11 22 33 44 55 66 00 00   # 401013: mov eax, [665544332211]
          c3                           # 40101c: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0f 10                     # tip 40100f
      1e                           # tnt TTT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401009
      insn ip=0x401013
      insn ip=0x40101c
      insn ip=0x40100e
      insn ip=0x401005
      disabled

  - id: ret/call-next-64
    about: A direct CALL with displacement 0 pushes nothing in 64-bit code.
    rules: [RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          e8 00 00 00 00               # 401007: call 40100c
          58                           # 40100c: pop rax
          c3                           # 40100d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401005
      disabled

  - id: ret/nested-32
    about: Direct and indirect calls nest, and both RET opcodes are compressed, in 32-bit code.
    rules: [RET-2, RET-1]
    level: required
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 34                        # 401005: sysenter
          ff d0                        # 401007: call eax
          e8 05 00 00 00               # 401009: call 401013
          c3                           # 40100e: ret
          90                           # 40100f: nop
          c2 08 00                     # 401010: ret 8
          a1 11 22 33 44               # 401013: mov eax, [44332211]
          c3                           # 401018: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 0f 10                     # tip 40100f
      1e                           # tnt TTT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401009
      insn ip=0x401013
      insn ip=0x401018
      insn ip=0x40100e
      insn ip=0x401005
      disabled

  - id: ret/call-next-32
    about: A direct CALL with displacement 0 pushes nothing in 32-bit code.
    rules: [RET-2]
    level: required
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 34                        # 401005: sysenter
          e8 00 00 00 00               # 401007: call 40100c
          58                           # 40100c: pop eax
          c3                           # 40100d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401005
      disabled

  - id: ret/nested-16
    about: Direct and indirect calls nest, and both RET opcodes are compressed, in 16-bit code.
    rules: [RET-2, RET-1]
    level: required
    needs: [flow, code16, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          e8 02 00                     # 1000: call 1005
          0f 34                        # 1003: sysenter
          ff d0                        # 1005: call ax
          e8 05 00                     # 1007: call 100f
          c3                           # 100a: ret
          90                           # 100b: nop
          c2 08 00                     # 100c: ret 8
          a1 11 22                     # 100f: mov ax, [2211]
          c3                           # 1012: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 0b 10                     # tip 100b
      1e                           # tnt TTT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1005
      insn ip=0x100b
      insn ip=0x100c
      insn ip=0x1007
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x100a
      insn ip=0x1003
      disabled

  - id: ret/call-next-16
    about: A direct CALL with displacement 0 pushes nothing in 16-bit code.
    rules: [RET-2]
    level: required
    needs: [flow, code16, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          e8 02 00                     # 1000: call 1005
          0f 34                        # 1003: sysenter
          e8 00 00                     # 1005: call 1008
          58                           # 1008: pop ax
          c3                           # 1009: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x1003
      disabled

  - id: ret/indirect-call-next
    about: An indirect CALL to the next instruction does push.
    rules: [RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          ff d0                        # 401007: call rax
          90                           # 401009: nop
          c3                           # 40100a: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 09 10                     # tip 401009
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x401005
      disabled

  - id: ret/call-plus-one
    about: A CALL with displacement 1 pushes.
    rules: [RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          e8 01 00 00 00               # 401007: call 40100d
          c3                           # 40100c: ret
          c3                           # 40100d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100d
      insn ip=0x40100c
      insn ip=0x401005
      disabled

  - id: ret/call-plus-65536
    about: A CALL whose displacement has a zero low half pushes.
    rules: [RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 00 00 01 00               # 401000: call 411005
          0f 05                        # 401005: syscall
      - at: "0x411005"
        bytes: |
          c3                           # 411005: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x411005
      insn ip=0x401005
      disabled

  - id: ret/call-backward
    about: A CALL with a negative displacement pushes.
    rules: [RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          e8 f9 ff ff ff               # 401002: call 401000
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 02 10 40 00 00 00         # fup 401002
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      disabled

  - id: ret/jumps-do-not-push
    about: Tail calls by direct, conditional and indirect jumps leave the stack alone.
    rules: [RET-2, RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          e9 01 00 00 00               # 401007: jmp near 40100d
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          c3                           # 401013: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 13 10                     # tip 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      insn ip=0x401005
      disabled

  - id: ret/among-conditionals
    about: Bits for RETs and for conditional branches share one TNT.
    rules: [RET-4]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 04 00 00 00               # 401000: call 401009
          74 f9                        # 401005: jz 401000
          0f 05                        # 401007: syscall
          75 01                        # 401009: jnz 40100c
          90                           # 40100b: nop
          c3                           # 40100c: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      bc                           # tnt NTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: ret/first-bit-of-next-tnt
    about: A RET reached with no bits left is compressed when the next flow packet is a TNT.
    rules: [RET-4]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 05 00 00 00               # 401000: call 40100a
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
          75 01                        # 40100a: jnz 40100d
          90                           # 40100c: nop
          c3                           # 40100d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      00                           # pad
      00                           # pad
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: ret/long-tnt
    about: Compressed RETs in a long TNT.
    rules: [RET-4, PKT-TNT-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 04 00 00 00               # 401000: call 401009
          e2 f9                        # 401005: loop 401000
          0f 05                        # 401007: syscall
          c3                           # 401009: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 fe 01 00 00 00 00      # tnt TTTTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: ret/after-timing
    about: Timing packets lie between a CALL and the TNT of its RET.
    rules: [RET-4]
    level: required
    needs: [flow, ret-compression, timing]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff d0                        # 401000: call rax
          0f 05                        # 401002: syscall
          c3                           # 401004: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      6b                           # cyc 13
      59 25                        # mtc 25
      02 03 21 00                  # cbr 33
      6b                           # cyc 13
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      cbr ratio=33
      insn ip=0x401004
      insn ip=0x401002
      disabled

  - id: ret/two-callers
    about: One function returns to each of its callers in turn, twice.
    rules: [RET-2, CFG-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 09 00 00 00               # 401000: call 40100e
          e8 04 00 00 00               # 401005: call 40100e
          74 f4                        # 40100a: jz 401000
          0f 05                        # 40100c: syscall
          90                           # 40100e: nop
          c3                           # 40100f: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fc                           # tnt TTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401005
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x40100a
      insn ip=0x401000
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401005
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x40100a
      insn ip=0x40100c
      disabled

  - id: ret/recursion
    about: Recursion pushes one address several times.
    rules: [RET-2, RET-3]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          ff c9                        # 401007: dec ecx
          74 05                        # 401009: jz 401010
          e8 f7 ff ff ff               # 40100b: call 401007
          c3                           # 401010: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      8e                           # tnt NNNTTT
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x401010
      insn ip=0x401010
      insn ip=0x401010
      insn ip=0x401010
      insn ip=0x401005
      disabled

  - id: ret/kernel-half
    about: The stack holds whole 64-bit addresses.
    rules: [RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0xffffffff81000000"
        bytes: |
          e8 fb ff ff 1e               # ffffffff81000000: call ffffffffa0000000
          48 0f 07                     # ffffffff81000005: sysretq
      - at: "0xffffffffa0000000"
        bytes: |
          c3                           # ffffffffa0000000: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 00 00 81 ff ff         # fup ffffffff81000000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0xffffffff81000000
      insn ip=0xffffffffa0000000
      insn ip=0xffffffff81000005
      disabled

  - id: ret/not-last-ip
    about: A compressed RET does not change last IP.
    rules: [IP-5, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff d0                        # 401000: call rax
          ff e0                        # 401002: jmp rax
      - at: "0x512000"
        bytes: |
          c3                           # 512000: ret
          0f 05                        # 512001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      4d 00 20 51 00               # tip 512000
      06                           # tnt T
      2d 01 20                     # tip 512001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x512000
      insn ip=0x401002
      insn ip=0x512001
      disabled

  - id: ret/depth-65-all-compressed
    about: >-
      No processor compresses a RET 65 deep. The 64 before it are right, and a deeper stack may
      carry on.
    rules: [RET-3, DIS-13]
    level: required
    needs: [flow, ret-compression, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          e8 01 00 00 00               # 401007: call 40100d
          c3                           # 40100c: ret
          e8 01 00 00 00               # 40100d: call 401013
          c3                           # 401012: ret
          e8 01 00 00 00               # 401013: call 401019
          c3                           # 401018: ret
          e8 01 00 00 00               # 401019: call 40101f
          c3                           # 40101e: ret
          e8 01 00 00 00               # 40101f: call 401025
          c3                           # 401024: ret
          e8 01 00 00 00               # 401025: call 40102b
          c3                           # 40102a: ret
          e8 01 00 00 00               # 40102b: call 401031
          c3                           # 401030: ret
          e8 01 00 00 00               # 401031: call 401037
          c3                           # 401036: ret
          e8 01 00 00 00               # 401037: call 40103d
          c3                           # 40103c: ret
          e8 01 00 00 00               # 40103d: call 401043
          c3                           # 401042: ret
          e8 01 00 00 00               # 401043: call 401049
          c3                           # 401048: ret
          e8 01 00 00 00               # 401049: call 40104f
          c3                           # 40104e: ret
          e8 01 00 00 00               # 40104f: call 401055
          c3                           # 401054: ret
          e8 01 00 00 00               # 401055: call 40105b
          c3                           # 40105a: ret
          e8 01 00 00 00               # 40105b: call 401061
          c3                           # 401060: ret
          e8 01 00 00 00               # 401061: call 401067
          c3                           # 401066: ret
          e8 01 00 00 00               # 401067: call 40106d
          c3                           # 40106c: ret
          e8 01 00 00 00               # 40106d: call 401073
          c3                           # 401072: ret
          e8 01 00 00 00               # 401073: call 401079
          c3                           # 401078: ret
          e8 01 00 00 00               # 401079: call 40107f
          c3                           # 40107e: ret
          e8 01 00 00 00               # 40107f: call 401085
          c3                           # 401084: ret
          e8 01 00 00 00               # 401085: call 40108b
          c3                           # 40108a: ret
          e8 01 00 00 00               # 40108b: call 401091
          c3                           # 401090: ret
          e8 01 00 00 00               # 401091: call 401097
          c3                           # 401096: ret
          e8 01 00 00 00               # 401097: call 40109d
          c3                           # 40109c: ret
          e8 01 00 00 00               # 40109d: call 4010a3
          c3                           # 4010a2: ret
          e8 01 00 00 00               # 4010a3: call 4010a9
          c3                           # 4010a8: ret
          e8 01 00 00 00               # 4010a9: call 4010af
          c3                           # 4010ae: ret
          e8 01 00 00 00               # 4010af: call 4010b5
          c3                           # 4010b4: ret
          e8 01 00 00 00               # 4010b5: call 4010bb
          c3                           # 4010ba: ret
          e8 01 00 00 00               # 4010bb: call 4010c1
          c3                           # 4010c0: ret
          e8 01 00 00 00               # 4010c1: call 4010c7
          c3                           # 4010c6: ret
          e8 01 00 00 00               # 4010c7: call 4010cd
          c3                           # 4010cc: ret
          e8 01 00 00 00               # 4010cd: call 4010d3
          c3                           # 4010d2: ret
          e8 01 00 00 00               # 4010d3: call 4010d9
          c3                           # 4010d8: ret
          e8 01 00 00 00               # 4010d9: call 4010df
          c3                           # 4010de: ret
          e8 01 00 00 00               # 4010df: call 4010e5
          c3                           # 4010e4: ret
          e8 01 00 00 00               # 4010e5: call 4010eb
          c3                           # 4010ea: ret
          e8 01 00 00 00               # 4010eb: call 4010f1
          c3                           # 4010f0: ret
          e8 01 00 00 00               # 4010f1: call 4010f7
          c3                           # 4010f6: ret
          e8 01 00 00 00               # 4010f7: call 4010fd
          c3                           # 4010fc: ret
          e8 01 00 00 00               # 4010fd: call 401103
          c3                           # 401102: ret
          e8 01 00 00 00               # 401103: call 401109
          c3                           # 401108: ret
          e8 01 00 00 00               # 401109: call 40110f
          c3                           # 40110e: ret
          e8 01 00 00 00               # 40110f: call 401115
          c3                           # 401114: ret
          e8 01 00 00 00               # 401115: call 40111b
          c3                           # 40111a: ret
          e8 01 00 00 00               # 40111b: call 401121
          c3                           # 401120: ret
          e8 01 00 00 00               # 401121: call 401127
          c3                           # 401126: ret
          e8 01 00 00 00               # 401127: call 40112d
          c3                           # 40112c: ret
          e8 01 00 00 00               # 40112d: call 401133
          c3                           # 401132: ret
          e8 01 00 00 00               # 401133: call 401139
          c3                           # 401138: ret
          e8 01 00 00 00               # 401139: call 40113f
          c3                           # 40113e: ret
          e8 01 00 00 00               # 40113f: call 401145
          c3                           # 401144: ret
          e8 01 00 00 00               # 401145: call 40114b
          c3                           # 40114a: ret
          e8 01 00 00 00               # 40114b: call 401151
          c3                           # 401150: ret
          e8 01 00 00 00               # 401151: call 401157
          c3                           # 401156: ret
          e8 01 00 00 00               # 401157: call 40115d
          c3                           # 40115c: ret
          e8 01 00 00 00               # 40115d: call 401163
          c3                           # 401162: ret
          e8 01 00 00 00               # 401163: call 401169
          c3                           # 401168: ret
          e8 01 00 00 00               # 401169: call 40116f
          c3                           # 40116e: ret
          e8 01 00 00 00               # 40116f: call 401175
          c3                           # 401174: ret
          e8 01 00 00 00               # 401175: call 40117b
          c3                           # 40117a: ret
          e8 01 00 00 00               # 40117b: call 401181
          c3                           # 401180: ret
          e8 01 00 00 00               # 401181: call 401187
          c3                           # 401186: ret
          c3                           # 401187: ret
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      7e                           # tnt TTTTT
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007 * 65 + 6
      insn ip=0x401186
      insn ip=0x401180
      insn ip=0x40117a
      insn ip=0x401174
      insn ip=0x40116e
      insn ip=0x401168
      insn ip=0x401162
      insn ip=0x40115c
      insn ip=0x401156
      insn ip=0x401150
      insn ip=0x40114a
      insn ip=0x401144
      insn ip=0x40113e
      insn ip=0x401138
      insn ip=0x401132
      insn ip=0x40112c
      insn ip=0x401126
      insn ip=0x401120
      insn ip=0x40111a
      insn ip=0x401114
      insn ip=0x40110e
      insn ip=0x401108
      insn ip=0x401102
      insn ip=0x4010fc
      insn ip=0x4010f6
      insn ip=0x4010f0
      insn ip=0x4010ea
      insn ip=0x4010e4
      insn ip=0x4010de
      insn ip=0x4010d8
      insn ip=0x4010d2
      insn ip=0x4010cc
      insn ip=0x4010c6
      insn ip=0x4010c0
      insn ip=0x4010ba
      insn ip=0x4010b4
      insn ip=0x4010ae
      insn ip=0x4010a8
      insn ip=0x4010a2
      insn ip=0x40109c
      insn ip=0x401096
      insn ip=0x401090
      insn ip=0x40108a
      insn ip=0x401084
      insn ip=0x40107e
      insn ip=0x401078
      insn ip=0x401072
      insn ip=0x40106c
      insn ip=0x401066
      insn ip=0x401060
      insn ip=0x40105a
      insn ip=0x401054
      insn ip=0x40104e
      insn ip=0x401048
      insn ip=0x401042
      insn ip=0x40103c
      insn ip=0x401036
      insn ip=0x401030
      insn ip=0x40102a
      insn ip=0x401024
      insn ip=0x40101e
      insn ip=0x401018
      insn ip=0x401012
      maybe ip=0x40100c
      error optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/abandoned-frames
    about: 1,200 calls never return. The calls after them still pair with their RETs.
    rules: [RET-3]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 01 00 00 00 f4 * 1200     # 401000: call over a hlt
          e8 02 00 00 00               # 402c20: call 402c27
          0f 05                        # 402c25: syscall
          e8 01 00 00 00               # 402c27: call 402c2d
          c3                           # 402c2c: ret
          c3                           # 402c2d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 1200 + 6
      insn ip=0x402c20
      insn ip=0x402c27
      insn ip=0x402c2d
      insn ip=0x402c2c
      insn ip=0x402c25
      disabled

  - id: ret/uncompressed-pops
    about: >-
      An uncompressed RET pops too, so the next compressed RET goes to the outer caller. No real
      trace shows this.
    rules: [RET-5, DIS-11]
    level: recommended
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          e8 02 00 00 00               # 401007: call 40100e
          90                           # 40100c: nop
          c3                           # 40100d: ret
          c3                           # 40100e: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100e
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401005
      disabled

  - id: ret/uncompressed-then-new-call
    about: After an uncompressed RET, a new CALL and its RET pair up.
    rules: [RET-4, RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 02 00 00 00               # 401005: call 40100c
          0f 05                        # 40100a: syscall
          c3                           # 40100c: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      insn ip=0x401005
      insn ip=0x40100c
      insn ip=0x40100a
      disabled

  - id: ret/not-taken-bit
    about: A RET meets a not-taken bit.
    rules: [RET-6]
    level: recommended
    needs: [flow, ret-compression, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          c3                           # 401008: ret
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      04                           # tnt N
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      maybe ip=0x401007
      maybe ip=0x401008
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/not-taken-bit-left
    about: A RET meets a not-taken bit in the middle of a TNT.
    rules: [RET-6]
    level: recommended
    needs: [flow, ret-compression, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 04 00 00 00               # 401000: call 401009
          74 f9                        # 401005: jz 401000
          0f 05                        # 401007: syscall
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          c3                           # 40100c: ret
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      18                           # tnt TNN
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      maybe ip=0x40100c
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/empty-stack
    about: A compressed RET with no CALL before it.
    rules: [RET-6, RET-1]
    level: required
    needs: [flow, ret-compression, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          0f 05                        # 401002: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      maybe ip=0x401001
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/one-too-many
    about: A second compressed RET after the only CALL has returned.
    rules: [RET-6, RET-1]
    level: required
    needs: [flow, ret-compression, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          90                           # 401005: nop
          c3                           # 401006: ret
          c3                           # 401007: ret
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      maybe ip=0x401005
      maybe ip=0x401006
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/across-interrupt
    about: An interrupt and its IRET leave the stack alone.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          c3                           # 401008: ret
          e8 02 00 00 00               # 401009: call 401010
          48 cf                        # 40100e: iretq
          c3                           # 401010: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x401010
      insn ip=0x40100e
      insn ip=0x401008
      insn ip=0x401005
      disabled

  - id: ret/interrupt-at-call
    about: A CALL that is interrupted before it runs pushes only once.
    rules: [RET-2, FUP-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          e8 01 00 00 00               # 401008: call 40100e
          c3                           # 40100d: ret
          c3                           # 40100e: ret
          48 cf                        # 40100f: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 08 10                     # fup 401008
      2d 0f 10                     # tip 40100f
      2d 08 10                     # tip 401008
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      async ip=0x401008 to=0x40100f
      insn ip=0x40100f
      insn ip=0x401008
      insn ip=0x40100e
      insn ip=0x40100d
      insn ip=0x401005
      disabled

  - id: ret/call-on-the-way-to-fup
    about: A CALL passed on the walk to a FUP pushes.
    rules: [RET-2, FUP-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 02 00 00 00               # 401001: call 401008
          0f 05                        # 401006: syscall
          c3                           # 401008: ret
          48 cf                        # 401009: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x401008
      insn ip=0x401006
      disabled

  - id: ret/inside-system-call
    about: >-
      SYSCALL pushes nothing: a RET after it pairs with the near CALL before.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          0f 05                        # 401007: syscall
          f4                           # 401009: hlt
          c3                           # 40100a: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401005
      disabled

  - id: ret/after-sysret
    about: SYSRET pops nothing.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          48 0f 07                     # 401007: sysretq
          f4                           # 40100a: hlt
          c3                           # 40100b: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0b 10                     # tip 40100b
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100b
      insn ip=0x401005
      disabled

  - id: ret/after-iret
    about: IRET pops nothing.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          c3                           # 40100a: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x401005
      disabled

  - id: ret/across-system-call
    about: A traced SYSCALL and SYSRET lie between a CALL and its RET.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          0f 05                        # 401007: syscall
          c3                           # 401009: ret
          90                           # 40100a: nop
          48 0f 07                     # 40100b: sysretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0a 10                     # tip 40100a
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x401009
      insn ip=0x401005
      disabled

  - id: ret/across-far-pair
    about: A far CALL and its far RET lie between a near CALL and its RET.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          ff 18                        # 401007: call far [rax]
          c3                           # 401009: ret
          90                           # 40100a: nop
          cb                           # 40100b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0a 10                     # tip 40100a
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x401009
      insn ip=0x401005
      disabled

  - id: ret/far-call-does-not-push
    about: A far CALL that returns by IRET leaves nothing on the stack.
    rules: [RET-7, DIS-12]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          ff 18                        # 401007: call far [rax]
          90                           # 401009: nop
          c3                           # 40100a: ret
          48 cf                        # 40100b: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0b 10                     # tip 40100b
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x40100b
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x401005
      disabled

  - id: ret/far-return-does-not-pop
    about: A far RET used as a jump takes nothing from the stack.
    rules: [RET-7, DIS-12]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          cb                           # 401007: retf
          f4                           # 401008: hlt
          c3                           # 401009: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x401005
      disabled

  - id: ret/tip-after-psb
    about: A RET whose CALL came before the PSB has a TIP; the next pair is compressed again.
    rules: [RET-8]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 07 00 00 00               # 401005: call 401011
          0f 05                        # 40100a: syscall
          74 01                        # 40100c: jz 40100f
          90                           # 40100e: nop
          90                           # 40100f: nop
          c3                           # 401010: ret
          c3                           # 401011: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0f 10 40 00 00 00         # fup 40100f
      02 23                        # psbend
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401005
      insn ip=0x401011
      insn ip=0x40100a
      disabled

  - id: ret/bits-before-psb
    about: RETs in the last TNT before a PSB still find their CALLs.
    rules: [RET-8, PSB-6]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 03 00 00 00               # 401000: call 401008
          90                           # 401005: nop
          ff e0                        # 401006: jmp rax
          e8 01 00 00 00               # 401008: call 40100e
          c3                           # 40100d: ret
          74 01                        # 40100e: jz 401011
          90                           # 401010: nop
          c3                           # 401011: ret
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      1e                           # tnt TTT
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      2d 12 10                     # tip 401012
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401008
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x40100d
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401012
      disabled

  - id: ret/call-at-psb-address
    about: >-
      A CALL at the address of the FUP in PSB+ comes after the PSB, so its RET may be compressed.
    rules: [RET-8, RET-2]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          90                           # 401002: nop
          e8 02 00 00 00               # 401003: call 40100a
          0f 05                        # 401008: syscall
          c3                           # 40100a: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 03 10 40 00 00 00         # fup 401003
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100a
      insn ip=0x401008
      disabled

  - id: ret/call-on-the-way-to-psb
    about: >-
      A CALL between the last flow packet and the address in PSB+ comes before the PSB. A CALL after
      that address does not.
    rules: [RET-8, PSB-6]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          90                           # 401002: nop
          e8 02 00 00 00               # 401003: call 40100a
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          e8 01 00 00 00               # 40100b: call 401011
          c3                           # 401010: ret
          c3                           # 401011: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0b 10 40 00 00 00         # fup 40100b
      02 23                        # psbend
      06                           # tnt T
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x401011
      insn ip=0x401010
      insn ip=0x401008
      disabled

  - id: ret/compressed-across-psb
    about: >-
      No processor compresses a RET across a PSB. An error is right, and so is keeping the stack.
    rules: [RET-8, DIS-14]
    level: required
    needs: [flow, ret-compression, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 07 00 00 00               # 401005: call 401011
          0f 05                        # 40100a: syscall
          74 01                        # 40100c: jz 40100f
          90                           # 40100e: nop
          90                           # 40100f: nop
          c3                           # 401010: ret
          c3                           # 401011: ret
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0f 10 40 00 00 00         # fup 40100f
      02 23                        # psbend
      0e                           # tnt TT
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      maybe ip=0x40100f
      maybe ip=0x401010
      error optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/tip-after-overflow
    about: A RET whose CALL came before an overflow has a TIP; the next pair is compressed again.
    rules: [RET-9]
    level: required
    needs: [flow, ret-compression, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 07 00 00 00               # 401005: call 401011
          0f 05                        # 40100a: syscall
          74 01                        # 40100c: jz 40100f
          90                           # 40100e: nop
          90                           # 40100f: nop
          c3                           # 401010: ret
          c3                           # 401011: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 11 10 40 00 00 00         # fup 401011
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      maybe ip=0x40100f
      maybe ip=0x401010
      ovf
      insn ip=0x401011
      insn ip=0x401005
      insn ip=0x401011
      insn ip=0x40100a
      disabled

  - id: ret/compressed-across-overflow
    about: >-
      No processor compresses a RET across an overflow. An error is right, and so is keeping the
      stack.
    rules: [RET-9, DIS-14]
    level: required
    needs: [flow, ret-compression, overflow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 07 00 00 00               # 401005: call 401011
          0f 05                        # 40100a: syscall
          74 01                        # 40100c: jz 40100f
          90                           # 40100e: nop
          90                           # 40100f: nop
          c3                           # 401010: ret
          c3                           # 401011: ret
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 11 10 40 00 00 00         # fup 401011
      0e                           # tnt TT
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      maybe ip=0x40100f
      maybe ip=0x401010
      ovf optional=1
      error optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ret/tip-after-disable
    about: A RET after a spell with tracing disabled has a TIP; the next pair is compressed again.
    rules: [RET-10]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 05 00 00 00               # 401005: call 40100f
          0f 05                        # 40100a: syscall
          0f 05                        # 40100c: syscall
          c3                           # 40100e: ret
          c3                           # 40100f: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 0e 10                     # tip.pge 40100e
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      disabled
      enabled ip=0x40100e
      insn ip=0x40100e
      insn ip=0x401005
      insn ip=0x40100f
      insn ip=0x40100a
      disabled

  - id: ret/compressed-across-disable
    about: >-
      No processor compresses a RET across a spell with tracing disabled, though decoders commonly
      accept it.
    rules: [RET-10]
    level: unspecified
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 07 00 00 00               # 401000: call 40100c
          e8 05 00 00 00               # 401005: call 40100f
          0f 05                        # 40100a: syscall
          0f 05                        # 40100c: syscall
          c3                           # 40100e: ret
          c3                           # 40100f: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 0e 10                     # tip.pge 40100e
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x40100c
      disabled
      enabled ip=0x40100e
      insn ip=0x40100e
      insn ip=0x401005
      insn ip=0x40100f
      insn ip=0x40100a
      disabled

  - id: ret/narrower-mode
    about: >-
      A RET in 32-bit code pairs with a CALL in 64-bit code and goes to the low half of the pushed
      address.
    rules: [RET-11]
    level: recommended
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x100401000"
        bytes: |
          e8 01 00 00 00               # 100401000: call 100401006
          f4                           # 100401005: hlt
          ff 28                        # 100401006: jmp far [rax]
      - at: "0x401005"
        bits: 32
        bytes: |
          0f 34                        # 401005: sysenter
      - at: "0x402000"
        bits: 32
        bytes: |
          c3                           # 402000: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 01 00         # fup 100401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      6d 00 20 40 00 00 00         # tip 402000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x100401000
      insn ip=0x100401006
      mode.exec bits=32
      insn ip=0x402000
      insn ip=0x401005
      disabled

  - id: ret/across-mode-change
    about: The stack survives a visit to 32-bit code.
    rules: [RET-7, RET-11]
    level: required
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          ff 28                        # 401007: jmp far [rax]
          c3                           # 401009: ret
      - at: "0x402000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 402000: mov eax, [44332211]
          ff 28                        # 402005: jmp far [eax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      2d 00 20                     # tip 402000
      99 01                        # mode.exec 64-bit
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      mode.exec bits=32
      insn ip=0x402000
      insn ip=0x402005
      mode.exec bits=64
      insn ip=0x401009
      insn ip=0x401005
      disabled

  - id: ret/far-jump-amid-code
    about: A far JMP pushes nothing, though it shares its opcode with the near CALL.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00               # 1000: call 1007
          0f 05                        # 1005: syscall
          ff 28                        # 1007: jmp far [rax]
          f4                           # 1009: hlt
          c3                           # 100a: ret
          cc * 16                      # 100b: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      6d 0a 10 00 00 00 00         # tip 100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x100a
      insn ip=0x1005
      disabled

  - id: ret/far-call-amid-code
    about: A far CALL pushes nothing, though it shares its opcode with the near CALL.
    rules: [RET-7, DIS-12]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00               # 1000: call 1007
          0f 05                        # 1005: syscall
          ff 18                        # 1007: call far [rax]
          f4                           # 1009: hlt
          c3                           # 100a: ret
          cc * 16                      # 100b: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      6d 0a 10 00 00 00 00         # tip 100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x100a
      insn ip=0x1005
      disabled

  - id: ret/narrower-mode-keeps-bit-31
    about: >-
      A RET in 32-bit code goes to all 32 low bits of the address that a 64-bit CALL pushed, and to
      no more.
    rules: [RET-11]
    level: recommended
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x1a0401000"
        bytes: |
          e8 01 00 00 00               # 1a0401000: call 1a0401006
          f4                           # 1a0401005: hlt
          ff 28                        # 1a0401006: jmp far [rax]
      - at: "0xa0401005"
        bits: 32
        bytes: |
          0f 34                        # a0401005: sysenter
      - at: "0x402000"
        bits: 32
        bytes: |
          c3                           # 402000: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 a0 01 00         # fup 1a0401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      6d 00 20 40 00 00 00         # tip 402000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1a0401000
      insn ip=0x1a0401006
      mode.exec bits=32
      insn ip=0x402000
      insn ip=0xa0401005
      disabled

  - id: ret/first-after-interrupt
    about: Only user code is traced, and an interrupt comes just before a RET. That RET then has a TIP.
    rules: [RET-10, EN-6, EN-10]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00           # 1000: call 1007
          0f 05                    # 1005: syscall
          c3                       # 1007: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      7d 07 10 00 00 00 00         # fup 1007
      01                           # tip.pgd, no address
      71 07 10 00 00 00 00         # tip.pge 1007
      2d 05 10                     # tip 1005, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      disabled ip=0x1007
      enabled ip=0x1007
      insn ip=0x1007
      insn ip=0x1005
      disabled
