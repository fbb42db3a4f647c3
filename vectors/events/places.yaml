# Each type of CFE in each place where it can come, and a trigger counted from each kind of place.
format: 1
topic: events
vectors:
  - id: event/interrupt-in-each-place
    about: >-
      The CFE of an interrupt labels a transfer at a branch target, at the target of the one before,
      behind a call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-10, EVT-2]
    level: required
    needs: [flow, ptwrite, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          90                           # 401004: nop
          e8 f6 0f 00 00               # 401005: call 402000
          f3 0f ae e0                  # 40100a: ptwrite eax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f4                           # 402004: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 01 21                  # cfe interrupt, vector 33
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      02 13 01 22                  # cfe interrupt, vector 34
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      02 13 01 23                  # cfe interrupt, vector 35
      3d 04 20                     # fup 402004
      2d 0a 10                     # tip 40100a
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0a 10                     # fup 40100a
      02 13 01 24                  # cfe interrupt, vector 36
      3d 0e 10                     # fup 40100e
      2d 0f 10                     # tip 40100f
      02 13 01 25                  # cfe interrupt, vector 37
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=1 vector=33 ip=0x401002
      async ip=0x401002 to=0x401003
      cfe ipbit=0 type=1 vector=34 ip=0x401003
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=0 type=1 vector=35 ip=0x402004
      async ip=0x402004 to=0x40100a
      insn ip=0x40100a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100a
      cfe ipbit=0 type=1 vector=36 ip=0x40100e
      async ip=0x40100e to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      cfe ipbit=0 type=1 vector=37 ip=0x401012
      disabled ip=0x401012
      mode.exec bits=64
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: event/page-fault-in-each-place
    about: >-
      The CFE of a page fault labels a transfer at a branch target, at the target of the one before,
      behind a call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-10, EVT-2]
    level: required
    needs: [flow, ptwrite, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          90                           # 401004: nop
          e8 f6 0f 00 00               # 401005: call 402000
          f3 0f ae e0                  # 40100a: ptwrite eax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f4                           # 402004: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 53 00 00 30 03 f0 07 00 00 00  # evd fault address 7f0033000
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      02 53 00 00 40 03 f0 07 00 00 00  # evd fault address 7f0034000
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      02 53 00 00 50 03 f0 07 00 00 00  # evd fault address 7f0035000
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 04 20                     # fup 402004
      2d 0a 10                     # tip 40100a
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0a 10                     # fup 40100a
      02 53 00 00 60 03 f0 07 00 00 00  # evd fault address 7f0036000
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0e 10                     # fup 40100e
      2d 0f 10                     # tip 40100f
      02 53 00 00 70 03 f0 07 00 00 00  # evd fault address 7f0037000
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=0 payload=0x7f0033000 ip=0x401002
      cfe ipbit=0 type=1 vector=14 ip=0x401002
      async ip=0x401002 to=0x401003
      evd type=0 payload=0x7f0034000 ip=0x401003
      cfe ipbit=0 type=1 vector=14 ip=0x401003
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      evd type=0 payload=0x7f0035000 ip=0x402004
      cfe ipbit=0 type=1 vector=14 ip=0x402004
      async ip=0x402004 to=0x40100a
      insn ip=0x40100a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100a
      evd type=0 payload=0x7f0036000 ip=0x40100e
      cfe ipbit=0 type=1 vector=14 ip=0x40100e
      async ip=0x40100e to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      evd type=0 payload=0x7f0037000 ip=0x401012
      cfe ipbit=0 type=1 vector=14 ip=0x401012
      disabled ip=0x401012
      mode.exec bits=64
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: event/vm-exit-in-each-place
    about: >-
      The CFE of a VM exit labels a transfer at a branch target, at the target of the one before,
      behind a call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-10, EVT-2]
    level: required
    needs: [flow, vmx, ptwrite, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          90                           # 401004: nop
          e8 f6 0f 00 00               # 401005: call 402000
          f3 0f ae e0                  # 40100a: ptwrite eax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f4                           # 402004: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 53 01 33 0a 00 00 00 00 00 00  # evd exit qualification a33
      02 53 02 33 0b 00 00 00 00 00 00  # evd exit reason b33
      02 13 08 00                  # cfe VM exit
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      02 53 01 34 0a 00 00 00 00 00 00  # evd exit qualification a34
      02 53 02 34 0b 00 00 00 00 00 00  # evd exit reason b34
      02 13 08 00                  # cfe VM exit
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      02 53 01 35 0a 00 00 00 00 00 00  # evd exit qualification a35
      02 53 02 35 0b 00 00 00 00 00 00  # evd exit reason b35
      02 13 08 00                  # cfe VM exit
      3d 04 20                     # fup 402004
      2d 0a 10                     # tip 40100a
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0a 10                     # fup 40100a
      02 53 01 36 0a 00 00 00 00 00 00  # evd exit qualification a36
      02 53 02 36 0b 00 00 00 00 00 00  # evd exit reason b36
      02 13 08 00                  # cfe VM exit
      3d 0e 10                     # fup 40100e
      2d 0f 10                     # tip 40100f
      02 53 01 37 0a 00 00 00 00 00 00  # evd exit qualification a37
      02 53 02 37 0b 00 00 00 00 00 00  # evd exit reason b37
      02 13 08 00                  # cfe VM exit
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=1 payload=0xa33 ip=0x401002
      evd type=2 payload=0xb33 ip=0x401002
      cfe ipbit=0 type=8 ip=0x401002
      async ip=0x401002 to=0x401003
      evd type=1 payload=0xa34 ip=0x401003
      evd type=2 payload=0xb34 ip=0x401003
      cfe ipbit=0 type=8 ip=0x401003
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      evd type=1 payload=0xa35 ip=0x402004
      evd type=2 payload=0xb35 ip=0x402004
      cfe ipbit=0 type=8 ip=0x402004
      async ip=0x402004 to=0x40100a
      insn ip=0x40100a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100a
      evd type=1 payload=0xa36 ip=0x40100e
      evd type=2 payload=0xb36 ip=0x40100e
      cfe ipbit=0 type=8 ip=0x40100e
      async ip=0x40100e to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      evd type=1 payload=0xa37 ip=0x401012
      evd type=2 payload=0xb37 ip=0x401012
      cfe ipbit=0 type=8 ip=0x401012
      disabled ip=0x401012
      mode.exec bits=64
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: event/vm-exit-for-interrupt-in-each-place
    about: >-
      The CFE of a VM exit for an interrupt labels a transfer at a branch target, at the target of
      the one before, behind a call into another section, after a PTWRITE, and where it disables
      tracing.
    rules: [FUP-10, EVT-2]
    level: required
    needs: [flow, vmx, ptwrite, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          90                           # 401004: nop
          e8 f6 0f 00 00               # 401005: call 402000
          f3 0f ae e0                  # 40100a: ptwrite eax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f4                           # 402004: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 53 01 33 0a 00 00 00 00 00 00  # evd exit qualification a33
      02 53 02 33 0b 00 00 00 00 00 00  # evd exit reason b33
      02 13 09 21                  # cfe VM exit for an interrupt, vector 33
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      02 53 01 34 0a 00 00 00 00 00 00  # evd exit qualification a34
      02 53 02 34 0b 00 00 00 00 00 00  # evd exit reason b34
      02 13 09 22                  # cfe VM exit for an interrupt, vector 34
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      02 53 01 35 0a 00 00 00 00 00 00  # evd exit qualification a35
      02 53 02 35 0b 00 00 00 00 00 00  # evd exit reason b35
      02 13 09 23                  # cfe VM exit for an interrupt, vector 35
      3d 04 20                     # fup 402004
      2d 0a 10                     # tip 40100a
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0a 10                     # fup 40100a
      02 53 01 36 0a 00 00 00 00 00 00  # evd exit qualification a36
      02 53 02 36 0b 00 00 00 00 00 00  # evd exit reason b36
      02 13 09 24                  # cfe VM exit for an interrupt, vector 36
      3d 0e 10                     # fup 40100e
      2d 0f 10                     # tip 40100f
      02 53 01 37 0a 00 00 00 00 00 00  # evd exit qualification a37
      02 53 02 37 0b 00 00 00 00 00 00  # evd exit reason b37
      02 13 09 25                  # cfe VM exit for an interrupt, vector 37
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=1 payload=0xa33 ip=0x401002
      evd type=2 payload=0xb33 ip=0x401002
      cfe ipbit=0 type=9 vector=33 ip=0x401002
      async ip=0x401002 to=0x401003
      evd type=1 payload=0xa34 ip=0x401003
      evd type=2 payload=0xb34 ip=0x401003
      cfe ipbit=0 type=9 vector=34 ip=0x401003
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      evd type=1 payload=0xa35 ip=0x402004
      evd type=2 payload=0xb35 ip=0x402004
      cfe ipbit=0 type=9 vector=35 ip=0x402004
      async ip=0x402004 to=0x40100a
      insn ip=0x40100a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100a
      evd type=1 payload=0xa36 ip=0x40100e
      evd type=2 payload=0xb36 ip=0x40100e
      cfe ipbit=0 type=9 vector=36 ip=0x40100e
      async ip=0x40100e to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      evd type=1 payload=0xa37 ip=0x401012
      evd type=2 payload=0xb37 ip=0x401012
      cfe ipbit=0 type=9 vector=37 ip=0x401012
      disabled ip=0x401012
      mode.exec bits=64
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: event/user-interrupt-in-each-place
    about: >-
      The CFE of a user interrupt labels a transfer at a branch target, at the target of the one
      before, behind a call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-10, EVT-2, PKT-CFE-3]
    level: recommended
    needs: [flow, ptwrite, event-trace, uintr]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          90                           # 401004: nop
          e8 f6 0f 00 00               # 401005: call 402000
          f3 0f ae e0                  # 40100a: ptwrite eax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f4                           # 402004: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 0c 21                  # cfe user interrupt, vector 33
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      02 13 0c 22                  # cfe user interrupt, vector 34
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      02 13 0c 23                  # cfe user interrupt, vector 35
      3d 04 20                     # fup 402004
      2d 0a 10                     # tip 40100a
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0a 10                     # fup 40100a
      02 13 0c 24                  # cfe user interrupt, vector 36
      3d 0e 10                     # fup 40100e
      2d 0f 10                     # tip 40100f
      02 13 0c 25                  # cfe user interrupt, vector 37
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=12 vector=33 ip=0x401002
      async ip=0x401002 to=0x401003
      cfe ipbit=0 type=12 vector=34 ip=0x401003
      async ip=0x401003 to=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=0 type=12 vector=35 ip=0x402004
      async ip=0x402004 to=0x40100a
      insn ip=0x40100a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100a
      cfe ipbit=0 type=12 vector=36 ip=0x40100e
      async ip=0x40100e to=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      cfe ipbit=0 type=12 vector=37 ip=0x401012
      disabled ip=0x401012
      mode.exec bits=64
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: event/smi-in-each-place
    about: >-
      The CFE of an SMI labels a transfer at a branch target, at the target of the one before,
      behind a call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-10, EVT-2]
    level: required
    needs: [flow, ptwrite, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          90                           # 401004: nop
          e8 f6 0f 00 00               # 401005: call 402000
          f3 0f ae e0                  # 40100a: ptwrite eax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f4                           # 402004: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 03 00                  # cfe SMI
      3d 02 10                     # fup 401002
      01                           # tip.pgd, no address
      02 13 04 00                  # cfe RSM
      99 01                        # mode.exec 64-bit
      31 03 10                     # tip.pge 401003
      02 13 03 00                  # cfe SMI
      3d 03 10                     # fup 401003
      01                           # tip.pgd, no address
      02 13 04 00                  # cfe RSM
      99 01                        # mode.exec 64-bit
      31 04 10                     # tip.pge 401004
      02 13 03 00                  # cfe SMI
      3d 04 20                     # fup 402004
      01                           # tip.pgd, no address
      02 13 04 00                  # cfe RSM
      99 01                        # mode.exec 64-bit
      31 0a 10                     # tip.pge 40100a
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0a 10                     # fup 40100a
      02 13 03 00                  # cfe SMI
      3d 0e 10                     # fup 40100e
      01                           # tip.pgd, no address
      02 13 04 00                  # cfe RSM
      99 01                        # mode.exec 64-bit
      31 0f 10                     # tip.pge 40100f
      02 13 03 00                  # cfe SMI
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      02 13 04 00                  # cfe RSM
      99 01                        # mode.exec 64-bit
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=3 ip=0x401002
      disabled ip=0x401002
      cfe ipbit=0 type=4
      mode.exec bits=64
      enabled ip=0x401003
      cfe ipbit=0 type=3 ip=0x401003
      disabled ip=0x401003
      cfe ipbit=0 type=4
      mode.exec bits=64
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=0 type=3 ip=0x402004
      disabled ip=0x402004
      cfe ipbit=0 type=4
      mode.exec bits=64
      enabled ip=0x40100a
      insn ip=0x40100a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100a
      cfe ipbit=0 type=3 ip=0x40100e
      disabled ip=0x40100e
      cfe ipbit=0 type=4
      mode.exec bits=64
      enabled ip=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      cfe ipbit=0 type=3 ip=0x401012
      disabled ip=0x401012
      cfe ipbit=0 type=4
      mode.exec bits=64
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: event/iret-in-each-place
    about: >-
      The CFE of an IRET owns a FUP at a branch target, at the target of the one before, behind a
      call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-9, EVT-2, EVT-3]
    level: required
    needs: [flow, ptwrite, event-trace]
    origin: rule
    config:
      filter: ["0x401000-0x402fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          48 cf                        # 401002: iretq
          48 cf                        # 401004: iretq
          90                           # 401006: nop
          e8 f4 0f 00 00               # 401007: call 402000
          f3 0f ae e0                  # 40100c: ptwrite eax
          48 cf                        # 401010: iretq
          90                           # 401012: nop
          90                           # 401013: nop
          90                           # 401014: nop
          48 cf                        # 401015: iretq
          74 01                        # 401017: jz 40101a
          f4                           # 401019: hlt
          ff e0                        # 40101a: jmp rax
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          48 cf                        # 402004: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 10                     # fup 401002
      2d 04 10                     # tip 401004
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 04 10                     # fup 401004
      2d 06 10                     # tip 401006
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 04 20                     # fup 402004
      2d 0c 10                     # tip 40100c
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0c 10                     # fup 40100c
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 10 10                     # fup 401010
      2d 12 10                     # tip 401012
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 15 10                     # fup 401015
      21 00 30                     # tip.pgd 403000
      31 17 10                     # tip.pge 401017
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=2 ip=0x401002
      insn ip=0x401002
      cfe ipbit=1 type=2 ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=1 type=2 ip=0x402004
      insn ip=0x402004
      insn ip=0x40100c
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100c
      cfe ipbit=1 type=2 ip=0x401010
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401014
      cfe ipbit=1 type=2 ip=0x401015
      insn ip=0x401015
      disabled to=0x403000
      enabled ip=0x401017
      insn ip=0x401017
      insn ip=0x40101a
      disabled to=0x403000

  - id: event/iret-then-event
    about: >-
      After the CFE and FUP of an IRET, its TIP comes with a MODE.Exec, or an interrupt or a pause
      follows at its target.
    rules: [FUP-9, EVT-3, FUP-10]
    level: required
    needs: [flow, power, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          48 cf                        # 401001: iretq
          90                           # 401003: nop
          48 cf                        # 401004: iretq
          f4                           # 401006: hlt
          90                           # 401007: nop
          48 cf                        # 401008: iretq
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 01 10                     # fup 401001
      99 01                        # mode.exec 64-bit
      2d 03 10                     # tip 401003
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 04 10                     # fup 401004
      2d 06 10                     # tip 401006
      02 13 01 20                  # cfe interrupt, vector 32
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 08 10                     # fup 401008
      2d 0a 10                     # tip 40100a
      02 e2                        # exstop, FUP follows
      3d 0a 10                     # fup 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=2 ip=0x401001
      insn ip=0x401001
      mode.exec bits=64
      insn ip=0x401003
      cfe ipbit=1 type=2 ip=0x401004
      insn ip=0x401004
      cfe ipbit=0 type=1 vector=32 ip=0x401006
      async ip=0x401006 to=0x401007
      insn ip=0x401007
      cfe ipbit=1 type=2 ip=0x401008
      insn ip=0x401008
      exstop ipbit=1 ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: event/vm-entry-in-each-place
    about: >-
      The CFE of a VM entry owns a FUP at a branch target, at the target of the one before, behind a
      call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-9, EVT-2, EVT-3]
    level: required
    needs: [flow, vmx, ptwrite, event-trace]
    origin: rule
    config:
      filter: ["0x401000-0x402fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 01 c3                     # 401002: vmresume
          0f 01 c3                     # 401005: vmresume
          90                           # 401008: nop
          e8 f2 0f 00 00               # 401009: call 402000
          f3 0f ae e0                  # 40100e: ptwrite eax
          0f 01 c3                     # 401012: vmresume
          90                           # 401015: nop
          90                           # 401016: nop
          90                           # 401017: nop
          0f 01 c3                     # 401018: vmresume
          74 01                        # 40101b: jz 40101e
          f4                           # 40101d: hlt
          ff e0                        # 40101e: jmp rax
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          0f 01 c3                     # 402004: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 02 10                     # fup 401002
      2d 05 10                     # tip 401005
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 04 20                     # fup 402004
      2d 0e 10                     # tip 40100e
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0e 10                     # fup 40100e
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 12 10                     # fup 401012
      2d 15 10                     # tip 401015
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 18 10                     # fup 401018
      21 00 30                     # tip.pgd 403000
      31 1b 10                     # tip.pge 40101b
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=7 ip=0x401002
      insn ip=0x401002
      cfe ipbit=1 type=7 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=1 type=7 ip=0x402004
      insn ip=0x402004
      insn ip=0x40100e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100e
      cfe ipbit=1 type=7 ip=0x401012
      insn ip=0x401012
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x401017
      cfe ipbit=1 type=7 ip=0x401018
      insn ip=0x401018
      disabled to=0x403000
      enabled ip=0x40101b
      insn ip=0x40101b
      insn ip=0x40101e
      disabled to=0x403000

  - id: event/vm-entry-then-event
    about: >-
      After the CFE and FUP of a VM entry, its TIP comes with a MODE.Exec, or an interrupt or a
      pause follows at its target.
    rules: [FUP-9, EVT-3, FUP-10]
    level: required
    needs: [flow, vmx, power, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          90                           # 401004: nop
          0f 01 c3                     # 401005: vmresume
          f4                           # 401008: hlt
          90                           # 401009: nop
          0f 01 c3                     # 40100a: vmresume
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 01 10                     # fup 401001
      99 01                        # mode.exec 64-bit
      2d 04 10                     # tip 401004
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      02 13 01 20                  # cfe interrupt, vector 32
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 0a 10                     # fup 40100a
      2d 0d 10                     # tip 40100d
      02 e2                        # exstop, FUP follows
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=7 ip=0x401001
      insn ip=0x401001
      mode.exec bits=64
      insn ip=0x401004
      cfe ipbit=1 type=7 ip=0x401005
      insn ip=0x401005
      cfe ipbit=0 type=1 vector=32 ip=0x401008
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      cfe ipbit=1 type=7 ip=0x40100a
      insn ip=0x40100a
      exstop ipbit=1 ip=0x40100d
      insn ip=0x40100d
      insn ip=0x401010
      disabled

  - id: event/uiret-in-each-place
    about: >-
      The CFE of a UIRET owns a FUP at a branch target, at the target of the one before, behind a
      call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-9, EVT-2, EVT-3, PKT-CFE-3]
    level: recommended
    needs: [flow, ptwrite, event-trace, uintr]
    origin: rule
    config:
      filter: ["0x401000-0x402fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f3 0f 01 ec                  # 401002: uiret
          f3 0f 01 ec                  # 401006: uiret
          90                           # 40100a: nop
          e8 f0 0f 00 00               # 40100b: call 402000
          f3 0f ae e0                  # 401010: ptwrite eax
          f3 0f 01 ec                  # 401014: uiret
          90                           # 401018: nop
          90                           # 401019: nop
          90                           # 40101a: nop
          f3 0f 01 ec                  # 40101b: uiret
          74 01                        # 40101f: jz 401022
          f4                           # 401021: hlt
          ff e0                        # 401022: jmp rax
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          f3 0f 01 ec                  # 402004: uiret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 02 10                     # fup 401002
      2d 06 10                     # tip 401006
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 06 10                     # fup 401006
      2d 0a 10                     # tip 40100a
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 04 20                     # fup 402004
      2d 10 10                     # tip 401010
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 10 10                     # fup 401010
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 14 10                     # fup 401014
      2d 18 10                     # tip 401018
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 1b 10                     # fup 40101b
      21 00 30                     # tip.pgd 403000
      31 1f 10                     # tip.pge 40101f
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=13 ip=0x401002
      insn ip=0x401002
      cfe ipbit=1 type=13 ip=0x401006
      insn ip=0x401006
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=1 type=13 ip=0x402004
      insn ip=0x402004
      insn ip=0x401010
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401010
      cfe ipbit=1 type=13 ip=0x401014
      insn ip=0x401014
      insn ip=0x401018
      insn ip=0x401019
      insn ip=0x40101a
      cfe ipbit=1 type=13 ip=0x40101b
      insn ip=0x40101b
      disabled to=0x403000
      enabled ip=0x40101f
      insn ip=0x40101f
      insn ip=0x401022
      disabled to=0x403000

  - id: event/uiret-then-event
    about: >-
      After the CFE and FUP of a UIRET, its TIP comes with a MODE.Exec, or an interrupt or a pause
      follows at its target.
    rules: [FUP-9, EVT-3, FUP-10, PKT-CFE-3]
    level: recommended
    needs: [flow, power, event-trace, uintr]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f 01 ec                  # 401001: uiret
          90                           # 401005: nop
          f3 0f 01 ec                  # 401006: uiret
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f3 0f 01 ec                  # 40100c: uiret
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          0f 05                        # 401013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 01 10                     # fup 401001
      99 01                        # mode.exec 64-bit
      2d 05 10                     # tip 401005
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 06 10                     # fup 401006
      2d 0a 10                     # tip 40100a
      02 13 01 20                  # cfe interrupt, vector 32
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 0c 10                     # fup 40100c
      2d 10 10                     # tip 401010
      02 e2                        # exstop, FUP follows
      3d 10 10                     # fup 401010
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=13 ip=0x401001
      insn ip=0x401001
      mode.exec bits=64
      insn ip=0x401005
      cfe ipbit=1 type=13 ip=0x401006
      insn ip=0x401006
      cfe ipbit=0 type=1 vector=32 ip=0x40100a
      async ip=0x40100a to=0x40100b
      insn ip=0x40100b
      cfe ipbit=1 type=13 ip=0x40100c
      insn ip=0x40100c
      exstop ipbit=1 ip=0x401010
      insn ip=0x401010
      insn ip=0x401013
      disabled

  - id: event/syscall-in-each-place
    about: >-
      The CFE of a SYSCALL owns a FUP at a branch target, at the target of the one before, behind a
      call into another section, after a PTWRITE, and where it disables tracing.
    rules: [FUP-9, EVT-2, EVT-3, PKT-CFE-3]
    level: recommended
    needs: [flow, ptwrite, event-trace, fred]
    origin: rule
    config:
      filter: ["0x401000-0x402fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
          0f 05                        # 401004: syscall
          90                           # 401006: nop
          e8 f4 0f 00 00               # 401007: call 402000
          f3 0f ae e0                  # 40100c: ptwrite eax
          0f 05                        # 401010: syscall
          90                           # 401012: nop
          90                           # 401013: nop
          90                           # 401014: nop
          0f 05                        # 401015: syscall
          74 01                        # 401017: jz 40101a
          f4                           # 401019: hlt
          ff e0                        # 40101a: jmp rax
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          90                           # 402003: nop
          0f 05                        # 402004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 02 10                     # fup 401002
      2d 04 10                     # tip 401004
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 04 10                     # fup 401004
      2d 06 10                     # tip 401006
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 04 20                     # fup 402004
      2d 0c 10                     # tip 40100c
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 0c 10                     # fup 40100c
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 10 10                     # fup 401010
      2d 12 10                     # tip 401012
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 15 10                     # fup 401015
      21 00 30                     # tip.pgd 403000
      31 17 10                     # tip.pge 401017
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=15 ip=0x401002
      insn ip=0x401002
      cfe ipbit=1 type=15 ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      cfe ipbit=1 type=15 ip=0x402004
      insn ip=0x402004
      insn ip=0x40100c
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40100c
      cfe ipbit=1 type=15 ip=0x401010
      insn ip=0x401010
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401014
      cfe ipbit=1 type=15 ip=0x401015
      insn ip=0x401015
      disabled to=0x403000
      enabled ip=0x401017
      insn ip=0x401017
      insn ip=0x40101a
      disabled to=0x403000

  - id: event/syscall-then-event
    about: >-
      After the CFE and FUP of a SYSCALL, its TIP comes with a MODE.Exec, or an interrupt or a pause
      follows at its target.
    rules: [FUP-9, EVT-3, FUP-10, PKT-CFE-3]
    level: recommended
    needs: [flow, power, event-trace, fred]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 01 10                     # fup 401001
      99 01                        # mode.exec 64-bit
      2d 03 10                     # tip 401003
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 04 10                     # fup 401004
      2d 06 10                     # tip 401006
      02 13 01 20                  # cfe interrupt, vector 32
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 08 10                     # fup 401008
      2d 0a 10                     # tip 40100a
      02 e2                        # exstop, FUP follows
      3d 0a 10                     # fup 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=15 ip=0x401001
      insn ip=0x401001
      mode.exec bits=64
      insn ip=0x401003
      cfe ipbit=1 type=15 ip=0x401004
      insn ip=0x401004
      cfe ipbit=0 type=1 vector=32 ip=0x401006
      async ip=0x401006 to=0x401007
      insn ip=0x401007
      cfe ipbit=1 type=15 ip=0x401008
      insn ip=0x401008
      exstop ipbit=1 ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: event/each-type-out-of-range
    about: >-
      Outside the filter range, a CFE of each type of the SDM owns a FUP, which starts no walk.
    rules: [EVT-3, EN-3, FUP-9]
    level: required
    needs: [flow, vmx, event-trace]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      3d 10 30                     # fup 403010
      31 02 10                     # tip.pge 401002
      21 00 30                     # tip.pgd 403000
      02 53 00 00 10 00 7f 00 00 00 00  # evd fault address 7f001000
      02 13 81 0e                  # cfe interrupt, vector 14, owns the FUP
      3d 11 30                     # fup 403011
      31 04 10                     # tip.pge 401004
      21 00 30                     # tip.pgd 403000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 12 30                     # fup 403012
      31 06 10                     # tip.pge 401006
      21 00 30                     # tip.pgd 403000
      02 13 83 00                  # cfe SMI, owns the FUP
      3d 13 30                     # fup 403013
      31 08 10                     # tip.pge 401008
      21 00 30                     # tip.pgd 403000
      02 13 86 00                  # cfe INIT, owns the FUP
      3d 14 30                     # fup 403014
      31 0a 10                     # tip.pge 40100a
      21 00 30                     # tip.pgd 403000
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 15 30                     # fup 403015
      31 0c 10                     # tip.pge 40100c
      21 00 30                     # tip.pgd 403000
      02 53 01 a1 00 00 00 00 00 00 00  # evd exit qualification a1
      02 53 02 b1 00 00 00 00 00 00 00  # evd exit reason b1
      02 13 88 00                  # cfe VM exit, owns the FUP
      3d 16 30                     # fup 403016
      31 0e 10                     # tip.pge 40100e
      21 00 30                     # tip.pgd 403000
      02 53 01 a2 00 00 00 00 00 00 00  # evd exit qualification a2
      02 53 02 b2 00 00 00 00 00 00 00  # evd exit reason b2
      02 13 89 21                  # cfe VM exit for an interrupt, vector 33, owns the FUP
      3d 17 30                     # fup 403017
      31 10 10                     # tip.pge 401010
      21 00 30                     # tip.pgd 403000
      02 13 8a 00                  # cfe shutdown, owns the FUP
      3d 18 30                     # fup 403018
      31 12 10                     # tip.pge 401012
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x401002
      insn ip=0x401002
      disabled to=0x403000
      evd type=0 payload=0x7f001000 ip=0x403011
      cfe ipbit=1 type=1 vector=14 ip=0x403011
      enabled ip=0x401004
      insn ip=0x401004
      disabled to=0x403000
      cfe ipbit=1 type=2 ip=0x403012
      enabled ip=0x401006
      insn ip=0x401006
      disabled to=0x403000
      cfe ipbit=1 type=3 ip=0x403013
      enabled ip=0x401008
      insn ip=0x401008
      disabled to=0x403000
      cfe ipbit=1 type=6 ip=0x403014
      enabled ip=0x40100a
      insn ip=0x40100a
      disabled to=0x403000
      cfe ipbit=1 type=7 ip=0x403015
      enabled ip=0x40100c
      insn ip=0x40100c
      disabled to=0x403000
      evd type=1 payload=0xa1 ip=0x403016
      evd type=2 payload=0xb1 ip=0x403016
      cfe ipbit=1 type=8 ip=0x403016
      enabled ip=0x40100e
      insn ip=0x40100e
      disabled to=0x403000
      evd type=1 payload=0xa2 ip=0x403017
      evd type=2 payload=0xb2 ip=0x403017
      cfe ipbit=1 type=9 vector=33 ip=0x403017
      enabled ip=0x401010
      insn ip=0x401010
      disabled to=0x403000
      cfe ipbit=1 type=10 ip=0x403018
      enabled ip=0x401012
      insn ip=0x401012
      disabled to=0x403000

  - id: event/each-type-out-of-context
    about: Out of context, a CFE of each type of the SDM has IP clear and stands alone.
    rules: [EVT-3, EN-3]
    level: recommended
    needs: [flow, vmx, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          ff 28                        # 401002: jmp far [rax]
          ff 28                        # 401004: jmp far [rax]
          ff 28                        # 401006: jmp far [rax]
          ff 28                        # 401008: jmp far [rax]
          ff 28                        # 40100a: jmp far [rax]
          ff 28                        # 40100c: jmp far [rax]
          ff 28                        # 40100e: jmp far [rax]
          ff 28                        # 401010: jmp far [rax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 13 01 20                  # cfe interrupt, vector 32
      31 02 10                     # tip.pge 401002
      01                           # tip.pgd, no address
      02 13 02 00                  # cfe IRET
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
      02 13 03 00                  # cfe SMI
      31 06 10                     # tip.pge 401006
      01                           # tip.pgd, no address
      02 13 06 00                  # cfe INIT
      31 08 10                     # tip.pge 401008
      01                           # tip.pgd, no address
      02 13 07 00                  # cfe VM entry
      31 0a 10                     # tip.pge 40100a
      01                           # tip.pgd, no address
      02 13 08 00                  # cfe VM exit
      31 0c 10                     # tip.pge 40100c
      01                           # tip.pgd, no address
      02 13 09 21                  # cfe VM exit for an interrupt, vector 33
      31 0e 10                     # tip.pge 40100e
      01                           # tip.pgd, no address
      02 13 0a 00                  # cfe shutdown
      31 10 10                     # tip.pge 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled
      cfe ipbit=0 type=1 vector=32
      enabled ip=0x401002
      insn ip=0x401002
      disabled
      cfe ipbit=0 type=2
      enabled ip=0x401004
      insn ip=0x401004
      disabled
      cfe ipbit=0 type=3
      enabled ip=0x401006
      insn ip=0x401006
      disabled
      cfe ipbit=0 type=6
      enabled ip=0x401008
      insn ip=0x401008
      disabled
      cfe ipbit=0 type=7
      enabled ip=0x40100a
      insn ip=0x40100a
      disabled
      cfe ipbit=0 type=8
      enabled ip=0x40100c
      insn ip=0x40100c
      disabled
      cfe ipbit=0 type=9 vector=33
      enabled ip=0x40100e
      insn ip=0x40100e
      disabled
      cfe ipbit=0 type=10
      enabled ip=0x401010
      insn ip=0x401010
      disabled

  - id: event/each-later-type-out-of-range
    about: Outside the filter range, a CFE of each later type owns a FUP, which starts no walk.
    rules: [EVT-3, EN-3, FUP-9, PKT-CFE-3]
    level: recommended
    needs: [flow, event-trace, uintr, fred]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 13 8c 22                  # cfe user interrupt, vector 34, owns the FUP
      3d 10 30                     # fup 403010
      31 02 10                     # tip.pge 401002
      21 00 30                     # tip.pgd 403000
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 11 30                     # fup 403011
      31 04 10                     # tip.pge 401004
      21 00 30                     # tip.pgd 403000
      02 13 8e 80                  # cfe software interrupt, vector 128, owns the FUP
      3d 12 30                     # fup 403012
      31 06 10                     # tip.pge 401006
      21 00 30                     # tip.pgd 403000
      02 13 8f 00                  # cfe system call, owns the FUP
      3d 13 30                     # fup 403013
      31 08 10                     # tip.pge 401008
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      cfe ipbit=1 type=12 vector=34 ip=0x403010
      enabled ip=0x401002
      insn ip=0x401002
      disabled to=0x403000
      cfe ipbit=1 type=13 ip=0x403011
      enabled ip=0x401004
      insn ip=0x401004
      disabled to=0x403000
      cfe ipbit=1 type=14 vector=128 ip=0x403012
      enabled ip=0x401006
      insn ip=0x401006
      disabled to=0x403000
      cfe ipbit=1 type=15 ip=0x403013
      enabled ip=0x401008
      insn ip=0x401008
      disabled to=0x403000

  - id: event/each-later-type-out-of-context
    about: Out of context, a CFE of each later type has IP clear and stands alone.
    rules: [EVT-3, EN-3, PKT-CFE-3]
    level: recommended
    needs: [flow, event-trace, uintr, fred]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          ff 28                        # 401002: jmp far [rax]
          ff 28                        # 401004: jmp far [rax]
          ff 28                        # 401006: jmp far [rax]
          ff 28                        # 401008: jmp far [rax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 13 0c 22                  # cfe user interrupt, vector 34
      31 02 10                     # tip.pge 401002
      01                           # tip.pgd, no address
      02 13 0d 00                  # cfe UIRET
      31 04 10                     # tip.pge 401004
      01                           # tip.pgd, no address
      02 13 0e 80                  # cfe software interrupt, vector 128
      31 06 10                     # tip.pge 401006
      01                           # tip.pgd, no address
      02 13 0f 00                  # cfe system call
      31 08 10                     # tip.pge 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled
      cfe ipbit=0 type=12 vector=34
      enabled ip=0x401002
      insn ip=0x401002
      disabled
      cfe ipbit=0 type=13
      enabled ip=0x401004
      insn ip=0x401004
      disabled
      cfe ipbit=0 type=14 vector=128
      enabled ip=0x401006
      insn ip=0x401006
      disabled
      cfe ipbit=0 type=15
      enabled ip=0x401008
      insn ip=0x401008
      disabled

  - id: trig/count-from-each-place
    about: >-
      A count starts at the target of a TIP, of an interrupt and of a TIP.PGE, after the last bit of
      a TNT, and at the FUP of an OVF.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, overflow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          90                           # 401002: nop
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          90                           # 401008: nop
          90                           # 401009: nop
          90                           # 40100a: nop
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          01 d8                        # 40100e: add eax, ebx
          90                           # 401010: nop
          90                           # 401011: nop
          90                           # 401012: nop
          90                           # 401013: nop
          0f 05                        # 401014: syscall
          90                           # 401016: nop
          01 d8                        # 401017: add eax, ebx
          90                           # 401019: nop
          90                           # 40101a: nop
          90                           # 40101b: nop
          90                           # 40101c: nop
          74 01                        # 40101d: jz 401020
          f4                           # 40101f: hlt
          90                           # 401020: nop
          90                           # 401021: nop
          90                           # 401022: nop
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          90                           # 401026: nop
          01 d8                        # 401027: add eax, ebx
          90                           # 401029: nop
          90                           # 40102a: nop
          90                           # 40102b: nop
          90                           # 40102c: nop
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          ff e0                        # 401030: jmp rax
          90                           # 401032: nop
          01 d8                        # 401033: add eax, ebx
          90                           # 401035: nop
          90                           # 401036: nop
          90                           # 401037: nop
          90                           # 401038: nop
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      d9 40 01 04 00               # trig 1, count 4
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      d9 40 02 04 00               # trig 2, count 4
      01                           # tip.pgd, no address
      31 16 10                     # tip.pge 401016
      d9 40 04 04 00               # trig 4, count 4
      0e                           # tnt TT
      d9 40 08 04 00               # trig 8, count 4
      06                           # tnt T
      02 f3                        # ovf
      7d 32 10 40 00 00 00         # fup 401032
      d9 40 10 04 00               # trig 10, count 4
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x401009
      trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=4 ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401010
      insn ip=0x401011
      trig ipbit=0 icntv=1 mult=0 trbv=0x2 icnt=4 ip=0x401012
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401014
      disabled
      enabled ip=0x401016
      insn ip=0x401016
      insn ip=0x401017
      insn ip=0x401019
      insn ip=0x40101a
      trig ipbit=0 icntv=1 mult=0 trbv=0x4 icnt=4 ip=0x40101b
      insn ip=0x40101b
      insn ip=0x40101c
      insn ip=0x40101d
      insn ip=0x401020
      insn ip=0x401021
      insn ip=0x401022
      insn ip=0x401023
      insn ip=0x401026
      insn ip=0x401027
      insn ip=0x401029
      insn ip=0x40102a
      trig ipbit=0 icntv=1 mult=0 trbv=0x8 icnt=4 ip=0x40102b
      insn ip=0x40102b
      insn ip=0x40102c
      insn ip=0x40102d
      maybe ip=0x401030
      ovf
      insn ip=0x401032
      insn ip=0x401033
      insn ip=0x401035
      insn ip=0x401036
      trig ipbit=0 icntv=1 mult=0 trbv=0x10 icnt=4 ip=0x401037
      insn ip=0x401037
      insn ip=0x401038
      insn ip=0x401039
      disabled

  - id: trig/count-from-fup
    about: A count starts at the FUP of an EXSTOP, of a transaction and of a PSB+.
    rules: [TRIG-1, FUP-4, FUP-7, PSB-6]
    level: recommended
    needs: [flow, tsx, power, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          90                           # 401002: nop
          90                           # 401003: nop
          01 d8                        # 401004: add eax, ebx
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          90                           # 401009: nop
          90                           # 40100a: nop
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          90                           # 401010: nop
          90                           # 401011: nop
          90                           # 401012: nop
          90                           # 401013: nop
          01 d8                        # 401014: add eax, ebx
          90                           # 401016: nop
          90                           # 401017: nop
          90                           # 401018: nop
          90                           # 401019: nop
          0f 05                        # 40101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      d9 40 01 04 00               # trig 1, count 4
      99 20                        # mode.tsx outside
      3d 0b 10                     # fup 40100b
      d9 40 02 04 00               # trig 2, count 4
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 13 10 40 00 00 00         # fup 401013
      02 23                        # psbend
      d9 40 04 04 00               # trig 4, count 4
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401002
      exstop ipbit=1 ip=0x401003
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401007
      trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=4 ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100a
      mode.tsx intx=0
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      trig ipbit=0 icntv=1 mult=0 trbv=0x2 icnt=4 ip=0x401010
      insn ip=0x401010
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401014
      insn ip=0x401016
      insn ip=0x401017
      trig ipbit=0 icntv=1 mult=0 trbv=0x4 icnt=4 ip=0x401018
      insn ip=0x401018
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: trig/count-of-zero
    about: >-
      A count of 0 names the target of the branch itself, and then the place of the trigger before.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          ff e0                        # 401002: jmp rax
          90                           # 401004: nop
          90                           # 401005: nop
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      d9 40 01 00 00               # trig 1, count 0
      d9 40 02 03 00               # trig 2, count 3
      d9 40 04 00 00               # trig 4, count 0
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401002
      trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=0 ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401006
      trig ipbit=0 icntv=1 mult=0 trbv=0x2 icnt=3 ip=0x401007
      trig ipbit=0 icntv=1 mult=0 trbv=0x4 icnt=0 ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401009
      disabled

  - id: trig/fup-at-branch-target
    about: >-
      Two TRIGs own FUPs at the targets of branches, so nothing is walked. The second says that more
      fired.
    rules: [FUP-14]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          90                           # 401003: nop
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      d9 c0 05 00 00               # trig 5, count 0, FUP follows
      3d 03 10                     # fup 401003
      06                           # tnt T
      d9 e0 a0 00 00               # trig a0, count 0, more fired, FUP follows
      3d 07 10                     # fup 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      trig ipbit=1 icntv=1 mult=0 trbv=0x5 icnt=0 ip=0x401003
      insn ip=0x401003
      insn ip=0x401004
      trig ipbit=1 icntv=1 mult=1 trbv=0xa0 icnt=0 ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: trig/count-after-pip
    about: A PIP names no address, so a count goes on through its MOV to CR3.
    rules: [TRIG-1, PIP-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          90                           # 401002: nop
          0f 22 d8                     # 401003: mov cr3, rax
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          90                           # 401009: nop
          90                           # 40100a: nop
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 43 00 06 00 00 00 00      # pip 6000
      d9 40 01 05 00               # trig 1, count 5
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401003
      pip cr3=0x6000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401008
      trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=5 ip=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100c
      disabled
