format: 1
topic: events
vectors:
  - id: ptwrite/with-fup
    about: A PTW owns the FUP of its PTWRITE. The TIP after it belongs to the next branch.
    rules: [FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 01 10                     # fup 401001
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/eight-bytes
    about: An eight-byte payload is reported whole.
    rules: [FUP-6, PKT-PTW-1]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 48 0f ae e0               # 401001: ptwrite rax
          01 d8                        # 401006: add eax, ebx
          ff e0                        # 401008: jmp rax
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 b2 11 22 33 44 55 66 77 88  # ptw 8877665544332211, FUP follows
      3d 01 10                     # fup 401001
      2d 0a 10                     # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=1 payload=0x8877665544332211 ip=0x401001
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: ptwrite/zero-payload
    about: A payload of zero is still an event.
    rules: [FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 00 00 00 00            # ptw 0, FUP follows
      3d 01 10                     # fup 401001
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0x0 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/code-32
    about: PTWRITE with a memory operand in 32-bit code.
    rules: [FUP-6, INS-15]
    level: required
    needs: [flow, code32, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          f3 0f ae 60 08               # 401001: ptwrite [eax+8]
          01 d8                        # 401006: add eax, ebx
          ff e0                        # 401008: jmp eax
          0f 34                        # 40100a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      02 92 c4 d3 e2 f1            # ptw f1e2d3c4, FUP follows
      3d 01 10                     # fup 401001
      2d 0a 10                     # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xf1e2d3c4 ip=0x401001
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: ptwrite/without-fup
    about: A PTW with IP clear owns no FUP, and the flow goes on.
    rules: [PTW-1]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 d4 c3 b2 a1            # ptw a1b2c3d4
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c3d4
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/without-fup-then-interrupt
    about: The FUP after a PTW with IP clear starts a transfer.
    rules: [PTW-1, FUP-3]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 f8 e7 d6 c5            # ptw c5d6e7f8
      3d 05 10                     # fup 401005
      4d 00 20 51 00               # tip 512000
      4d 05 10 40 00               # tip 401005
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=0 payloadbytes=0 payload=0xc5d6e7f8
      async ip=0x401005 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/without-fup-binds-to-ptwrite
    about: A PTW with IP clear binds to the next PTWRITE, past a jump and other uses of its opcode.
    rules: [PTW-1, INS-15, DIS-20]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f ae 20                     # 401000: xsave [rax]
          f3 0f ae c0                  # 401003: rdfsbase eax
          eb 01                        # 401007: jmp 40100a
          f4                           # 401009: hlt
          90                           # 40100a: nop
          f3 0f ae e0                  # 40100b: ptwrite eax
          90                           # 40100f: nop
          ff e0                        # 401010: jmp rax
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 d4 c3 b2 a1            # ptw a1b2c3d4
      2d 12 10                     # tip 401012
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x40100b
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100b
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401012
      disabled

  - id: ptwrite/three-with-fups
    about: Three PTWRITEs in a row each have their own payload and FUP.
    rules: [FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          f3 48 0f ae e0               # 401004: ptwrite rax
          f3 0f ae e0                  # 401009: ptwrite eax
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 11 11 11 11            # ptw 11111111, FUP follows
      3d 00 10                     # fup 401000
      02 b2 33 33 33 33 22 22 22 22  # ptw 2222222233333333, FUP follows
      3d 04 10                     # fup 401004
      02 92 44 44 44 44            # ptw 44444444, FUP follows
      3d 09 10                     # fup 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0x11111111 ip=0x401000
      insn ip=0x401004
      ptw ipbit=1 payloadbytes=1 payload=0x2222222233333333 ip=0x401004
      insn ip=0x401009
      ptw ipbit=1 payloadbytes=0 payload=0x44444444 ip=0x401009
      insn ip=0x40100d
      insn ip=0x401010
      disabled

  - id: ptwrite/three-without-fups
    about: Three PTWs with IP clear are reported in order.
    rules: [PTW-1]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          f3 48 0f ae e0               # 401004: ptwrite rax
          f3 0f ae e0                  # 401009: ptwrite eax
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 11 11 11 11            # ptw 11111111
      02 32 33 33 33 33 22 22 22 22  # ptw 2222222233333333
      02 12 44 44 44 44            # ptw 44444444
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      ptw ipbit=0 payloadbytes=0 payload=0x11111111
      insn ip=0x401004
      ptw ipbit=0 payloadbytes=1 payload=0x2222222233333333
      insn ip=0x401009
      ptw ipbit=0 payloadbytes=0 payload=0x44444444
      insn ip=0x40100d
      insn ip=0x401010
      disabled

  - id: ptwrite/each-turn
    about: Each turn of a loop writes a payload.
    rules: [FUP-6, FUP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          75 f9                        # 401005: jnz 401000
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 01 01 01            # ptw 1010101, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 92 02 02 02 02            # ptw 2020202, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 92 03 03 03 03            # ptw 3030303, FUP follows
      3d 01 10                     # fup 401001
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0x1010101 ip=0x401001
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0x2020202 ip=0x401001
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0x3030303 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: ptwrite/after-bits
    about: The bits before a PTW are used first.
    rules: [FUP-6, FUP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          f3 0f ae e0                  # 401004: ptwrite eax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      1c                           # tnt TTN
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 04 10                     # fup 401004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401004
      insn ip=0x401008
      disabled

  - id: ptwrite/then-interrupt
    about: The FUP after the one that a PTW owns starts a transfer.
    rules: [FUP-6, FUP-3]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 01 10                     # fup 401001
      3d 05 10                     # fup 401005
      4d 00 20 51 00               # tip 512000
      4d 05 10 40 00               # tip 401005
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      async ip=0x401005 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/interrupt-before
    about: An interrupt at a PTWRITE comes before its PTW.
    rules: [FUP-6, FUP-3]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 01 10                     # fup 401001
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/then-disable
    about: The TIP.PGD after the FUP of a PTW belongs to the SYSCALL.
    rules: [FUP-6, EN-8]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: ptwrite/then-psb
    about: A PSB+ names the instruction after a PTWRITE.
    rules: [FUP-6, PSB-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 01 10                     # fup 401001
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/past-call
    about: The walk to the FUP of a PTW passes a CALL, which pushes.
    rules: [FUP-6, RET-2]
    level: required
    needs: [flow, ret-compression, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 02 00 00 00               # 401000: call 401007
          0f 05                        # 401005: syscall
          f3 0f ae e0                  # 401007: ptwrite eax
          c3                           # 40100b: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 07 10                     # fup 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401007
      insn ip=0x40100b
      insn ip=0x401005
      disabled

  - id: ptwrite/fup-is-last-ip
    about: The TIP after the FUP of a PTW is compressed against it.
    rules: [FUP-6, IP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 11 00               # 401000: jmp near 512000
      - at: "0x512000"
        bytes: |
          f3 0f ae e0                  # 512000: ptwrite eax
          ff e0                        # 512004: jmp rax
          0f 05                        # 512006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      5d 00 20 51 00               # fup 512000
      2d 06 20                     # tip 512006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x512000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x512000
      insn ip=0x512004
      insn ip=0x512006
      disabled

  - id: ptwrite/pad-before-fup
    about: PADs lie between a PTW and its FUP.
    rules: [FUP-17, FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      00 * 5                       # pad
      3d 01 10                     # fup 401001
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/cyc-before
    about: A CYC dates a PTW, and an MTC follows its FUP.
    rules: [FUP-6, TIME-9]
    level: required
    needs: [flow, timing, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6b                           # cyc 13
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 01 10                     # fup 401001
      59 25                        # mtc 25
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/mtc-before-fup
    about: An MTC lies between a PTW and its FUP. The SDM does not settle whether it can.
    rules: [FUP-21, DIS-15]
    level: unspecified
    needs: [flow, timing, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      59 25                        # mtc 25
      3d 01 10                     # fup 401001
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: ptwrite/fup-missing
    about: A PTW with IP set is followed by a TIP.
    rules: [FUP-6]
    level: required
    needs: [flow, ptwrite, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f ae e0                  # 401001: ptwrite eax
          01 d8                        # 401005: add eax, ebx
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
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
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      2d 09 10                     # tip 401009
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ptwrite/no-ptwrite
    about: A PTW comes, but the code reaches a branch with no PTWRITE.
    rules: [PTW-1]
    level: required
    needs: [flow, ptwrite, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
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
      02 12 d4 c3 b2 a1            # ptw a1b2c3d4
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: ptwrite/overflow-before-fup
    about: An overflow swallows the FUP of a PTW. The next FUP belongs to the OVF.
    rules: [OVF-6, FUP-12]
    level: required
    needs: [flow, overflow, ptwrite]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          f3 0f ae e0                  # 401003: ptwrite eax
          ff e0                        # 401007: jmp rax
          90                           # 401009: nop
          0f 05                        # 40100a: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      02 f3                        # ovf
      7d 09 10 40 00 00 00         # fup 401009
      3d 0a 10                     # fup 40100a
      4d 00 20 51 00               # tip 512000
      4d 0a 10 40 00               # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401007
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 optional=1
      ovf
      insn ip=0x401009
      async ip=0x40100a to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x40100a
      disabled
