# A FUP starts a walk only while tracing is enabled. Each way of turning tracing off or on is
# followed by events that show which of the two a decoder believes.
format: 1
topic: context
vectors:
  - id: switch/off-by-direct-jump-then-exstop
    about: After a direct jump out of the range, an EXSTOP and its FUP start no walk.
    rules: [EN-3, FUP-7]
    level: required
    needs: [flow, filter, power]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e9 f7 1f 00 00               # 401004: jmp 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 e2                        # exstop, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      exstop ipbit=1 ip=0x403010
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-direct-jump-then-block
    about: After a direct jump out of the range, a BEP and its FUP start no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, filter, blocks]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e9 f7 1f 00 00               # 401004: jmp 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x403010
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-direct-jump-then-cfe
    about: After a direct jump out of the range, a CFE and its FUP start no walk.
    rules: [EN-3, FUP-9]
    level: required
    needs: [flow, filter, event-trace]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e9 f7 1f 00 00               # 401004: jmp 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x40100a
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-direct-jump-then-tsx
    about: After a direct jump out of the range, a MODE.TSX needs no FUP.
    rules: [EN-3, TSX-2]
    level: required
    needs: [flow, filter, tsx]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e9 f7 1f 00 00               # 401004: jmp 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          0f 01 d5                     # 40100e: xend
          90                           # 401011: nop
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx in a transaction
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      mode.tsx intx=1
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      insn ip=0x40100a
      insn ip=0x40100b
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      async ip=0x401012 to=0x401013 abort=0
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: switch/off-by-direct-call-then-exstop
    about: After a direct call out of the range, an EXSTOP and its FUP start no walk.
    rules: [EN-3, FUP-7]
    level: required
    needs: [flow, filter, power]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e8 f7 1f 00 00               # 401004: call 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 e2                        # exstop, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      exstop ipbit=1 ip=0x403010
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-direct-call-then-block
    about: After a direct call out of the range, a BEP and its FUP start no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, filter, blocks]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e8 f7 1f 00 00               # 401004: call 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x403010
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-direct-call-then-cfe
    about: After a direct call out of the range, a CFE and its FUP start no walk.
    rules: [EN-3, FUP-9]
    level: required
    needs: [flow, filter, event-trace]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e8 f7 1f 00 00               # 401004: call 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x40100a
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-direct-call-then-tsx
    about: After a direct call out of the range, a MODE.TSX needs no FUP.
    rules: [EN-3, TSX-2]
    level: required
    needs: [flow, filter, tsx]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e8 f7 1f 00 00               # 401004: call 403000
          f4                           # 401009: hlt
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          0f 01 d5                     # 40100e: xend
          90                           # 401011: nop
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx in a transaction
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      mode.tsx intx=1
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      insn ip=0x40100a
      insn ip=0x40100b
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      async ip=0x401012 to=0x401013 abort=0
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: switch/off-by-indirect-jump-then-exstop
    about: After an indirect jump out of the range, an EXSTOP and its FUP start no walk.
    rules: [EN-3, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 e2                        # exstop, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      exstop ipbit=1 ip=0x403010
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      disabled

  - id: switch/off-by-indirect-jump-then-block
    about: After an indirect jump out of the range, a BEP and its FUP start no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x403010
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      disabled

  - id: switch/off-by-indirect-jump-then-cfe
    about: After an indirect jump out of the range, a CFE and its FUP start no walk.
    rules: [EN-3, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x401007
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      disabled

  - id: switch/off-by-indirect-jump-then-tsx
    about: After an indirect jump out of the range, a MODE.TSX needs no FUP.
    rules: [EN-3, TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 01 d5                     # 40100b: xend
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx in a transaction
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      99 20                        # mode.tsx outside any transaction
      3d 0b 10                     # fup 40100b
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      mode.tsx intx=1
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      insn ip=0x401007
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010 abort=0
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/off-by-interrupt-then-exstop
    about: After an interrupt to a handler outside the range, an EXSTOP and its FUP start no walk.
    rules: [EN-3, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          f4                           # 401004: hlt
          90                           # 401005: nop
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          90                           # 401009: nop
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 04 10                     # fup 401004
      21 00 30                     # tip.pgd 403000
      02 e2                        # exstop, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      disabled ip=0x401004 to=0x403000
      exstop ipbit=1 ip=0x403010
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401009
      async ip=0x40100a to=0x40100b
      insn ip=0x40100b
      insn ip=0x40100c
      disabled

  - id: switch/off-by-interrupt-then-block
    about: After an interrupt to a handler outside the range, a BEP and its FUP start no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          f4                           # 401004: hlt
          90                           # 401005: nop
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          90                           # 401009: nop
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 04 10                     # fup 401004
      21 00 30                     # tip.pgd 403000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      disabled ip=0x401004 to=0x403000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x403010
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401009
      async ip=0x40100a to=0x40100b
      insn ip=0x40100b
      insn ip=0x40100c
      disabled

  - id: switch/off-by-interrupt-then-cfe
    about: After an interrupt to a handler outside the range, a CFE and its FUP start no walk.
    rules: [EN-3, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          f4                           # 401004: hlt
          90                           # 401005: nop
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          90                           # 401009: nop
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 04 10                     # fup 401004
      21 00 30                     # tip.pgd 403000
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      disabled ip=0x401004 to=0x403000
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x401005
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401009
      async ip=0x40100a to=0x40100b
      insn ip=0x40100b
      insn ip=0x40100c
      disabled

  - id: switch/off-by-interrupt-then-tsx
    about: After an interrupt to a handler outside the range, a MODE.TSX needs no FUP.
    rules: [EN-3, TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          f4                           # 401004: hlt
          90                           # 401005: nop
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          0f 01 d5                     # 401009: xend
          90                           # 40100c: nop
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 04 10                     # fup 401004
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx in a transaction
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      99 20                        # mode.tsx outside any transaction
      3d 09 10                     # fup 401009
      3d 0d 10                     # fup 40100d
      2d 0e 10                     # tip 40100e
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      disabled ip=0x401004 to=0x403000
      mode.tsx intx=1
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      insn ip=0x401005
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x401009
      insn ip=0x40100c
      async ip=0x40100d to=0x40100e abort=0
      insn ip=0x40100e
      insn ip=0x40100f
      disabled

  - id: switch/off-by-psb-then-exstop
    about: After a first PSB+ with no FUP, an EXSTOP and its FUP start no walk.
    rules: [EN-3, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          f4                           # 401005: hlt
          90                           # 401006: nop
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      exstop ipbit=1 ip=0x403010
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      async ip=0x401005 to=0x401006
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: switch/off-by-psb-then-block
    about: After a first PSB+ with no FUP, a BEP and its FUP start no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          f4                           # 401005: hlt
          90                           # 401006: nop
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x403010
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      async ip=0x401005 to=0x401006
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: switch/off-by-psb-then-cfe
    about: After a first PSB+ with no FUP, a CFE and its FUP start no walk.
    rules: [EN-3, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          f4                           # 401005: hlt
          90                           # 401006: nop
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x401000
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      async ip=0x401005 to=0x401006
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: switch/off-by-psb-then-tsx
    about: After a first PSB+ with no FUP, a MODE.TSX needs no FUP.
    rules: [EN-3, TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      99 20                        # mode.tsx outside any transaction
      3d 04 10                     # fup 401004
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401001
      mode.tsx intx=0 abort=0
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009 abort=0
      insn ip=0x401009
      insn ip=0x40100a
      disabled

  - id: switch/off-by-later-psb-then-exstop
    about: After a later PSB+ with no FUP, an EXSTOP and its FUP start no walk.
    rules: [EN-3, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      pip cr3=0x5000 nr=0
      exstop ipbit=1 ip=0x403010
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      disabled

  - id: switch/off-by-later-psb-then-block
    about: After a later PSB+ with no FUP, a BEP and its FUP start no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      pip cr3=0x5000 nr=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x403010
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      disabled

  - id: switch/off-by-later-psb-then-cfe
    about: After a later PSB+ with no FUP, a CFE and its FUP start no walk.
    rules: [EN-3, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      02 13 81 20                  # cfe interrupt, vector 32, owns the FUP
      7d 10 30 40 00 00 00         # fup 403010
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      pip cr3=0x5000 nr=0
      cfe ipbit=1 type=1 vector=32 ip=0x403010
      enabled ip=0x401007
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      async ip=0x40100c to=0x40100d
      insn ip=0x40100d
      insn ip=0x40100e
      disabled

  - id: switch/off-by-later-psb-then-tsx
    about: After a later PSB+ with no FUP, a MODE.TSX needs no FUP.
    rules: [EN-3, TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config: {filter: ["0x401000-0x401fff"]}
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 01 d5                     # 40100b: xend
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      06                           # tnt T
      99 20                        # mode.tsx outside any transaction
      3d 0b 10                     # fup 40100b
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      insn ip=0x401007
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x40100b
      insn ip=0x40100e
      async ip=0x40100f to=0x401010 abort=0
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: switch/on-by-pge-then-interrupt
    about: After a TIP.PGE, the first packets are those of an interrupt, and the walk leads to it.
    rules: [FUP-2, FUP-3, EN-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          f4                           # 401002: hlt
          90                           # 401003: nop
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      async ip=0x401002 to=0x401003
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: switch/on-by-pge-then-tsx
    about: >-
      After a TIP.PGE, the first packets are those of a transaction, and the walk leads to it.
    rules: [FUP-2, FUP-4, EN-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          c7 f8 00 00 00 00            # 401002: xbegin
          90                           # 401008: nop
          0f 01 d5                     # 401009: xend
          90                           # 40100c: nop
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      99 21                        # mode.tsx in a transaction
      3d 02 10                     # fup 401002
      99 20                        # mode.tsx outside any transaction
      3d 09 10                     # fup 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401001
      mode.tsx intx=1 abort=0
      insn ip=0x401002
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401010
      disabled

  - id: switch/on-by-pge-then-exstop
    about: After a TIP.PGE, the first packets are those of an EXSTOP, and the walk leads to it.
    rules: [FUP-2, FUP-7, EN-2]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          90                           # 401002: nop
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 e2                        # exstop, FUP follows
      3d 02 10                     # fup 401002
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      exstop ipbit=1 ip=0x401002
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: switch/on-by-pge-then-fault
    about: >-
      After a TIP.PGE, the first packets are those of a fault with a CFE, and the walk leads to
      it.
    rules: [FUP-2, FUP-10, EN-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          f4                           # 401002: hlt
          90                           # 401003: nop
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      enabled ip=0x401000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      evd type=0 payload=0x7f1122334401 ip=0x401002
      cfe ipbit=0 type=1 vector=14 ip=0x401002
      async ip=0x401002 to=0x401003
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: switch/on-by-overflow-then-interrupt
    about: >-
      After an OVF and its FUP, the first packets are those of an interrupt, and the walk leads to
      it.
    rules: [FUP-2, FUP-3, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          f4                           # 401007: hlt
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-overflow-then-tsx
    about: >-
      After an OVF and its FUP, the first packets are those of a transaction, and the walk leads
      to it.
    rules: [FUP-2, FUP-4, OVF-2]
    level: required
    needs: [flow, overflow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          c7 f8 00 00 00 00            # 401007: xbegin
          90                           # 40100d: nop
          0f 01 d5                     # 40100e: xend
          90                           # 401011: nop
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      99 21                        # mode.tsx in a transaction
      3d 07 10                     # fup 401007
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      insn ip=0x401006
      mode.tsx intx=1 abort=0
      insn ip=0x401007
      insn ip=0x40100d
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: switch/on-by-overflow-then-exstop
    about: >-
      After an OVF and its FUP, the first packets are those of an EXSTOP, and the walk leads to
      it.
    rules: [FUP-2, FUP-7, OVF-2]
    level: required
    needs: [flow, overflow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      02 e2                        # exstop, FUP follows
      3d 07 10                     # fup 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      insn ip=0x401006
      exstop ipbit=1 ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: switch/on-by-overflow-then-fault
    about: >-
      After an OVF and its FUP, the first packets are those of a fault with a CFE, and the walk
      leads to it.
    rules: [FUP-2, FUP-10, OVF-2]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          f4                           # 401007: hlt
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      insn ip=0x401006
      evd type=0 payload=0x7f1122334401 ip=0x401007
      cfe ipbit=0 type=1 vector=14 ip=0x401007
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-overflow-while-off-then-interrupt
    about: >-
      After an OVF that swallowed the TIP.PGE, the first packets are those of an interrupt, and
      the walk leads to it.
    rules: [FUP-2, FUP-3, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 05                        # 401000: syscall
          90                           # 401002: nop
          90                           # 401003: nop
          f4                           # 401004: hlt
          90                           # 401005: nop
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 f3                        # ovf
      7d 02 10 40 00 00 00         # fup 401002
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      disabled
      ovf
      insn ip=0x401002
      insn ip=0x401003
      async ip=0x401004 to=0x401005
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: switch/on-by-overflow-while-off-then-tsx
    about: >-
      After an OVF that swallowed the TIP.PGE, the first packets are those of a transaction, and
      the walk leads to it.
    rules: [FUP-2, FUP-4, OVF-2]
    level: required
    needs: [flow, overflow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 05                        # 401000: syscall
          90                           # 401002: nop
          90                           # 401003: nop
          c7 f8 00 00 00 00            # 401004: xbegin
          90                           # 40100a: nop
          0f 01 d5                     # 40100b: xend
          90                           # 40100e: nop
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 f3                        # ovf
      7d 02 10 40 00 00 00         # fup 401002
      99 21                        # mode.tsx in a transaction
      3d 04 10                     # fup 401004
      99 20                        # mode.tsx outside any transaction
      3d 0b 10                     # fup 40100b
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      disabled
      ovf
      insn ip=0x401002
      insn ip=0x401003
      mode.tsx intx=1 abort=0
      insn ip=0x401004
      insn ip=0x40100a
      mode.tsx intx=0 abort=0
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      disabled

  - id: switch/on-by-overflow-while-off-then-exstop
    about: >-
      After an OVF that swallowed the TIP.PGE, the first packets are those of an EXSTOP, and the
      walk leads to it.
    rules: [FUP-2, FUP-7, OVF-2]
    level: required
    needs: [flow, overflow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 05                        # 401000: syscall
          90                           # 401002: nop
          90                           # 401003: nop
          90                           # 401004: nop
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 f3                        # ovf
      7d 02 10 40 00 00 00         # fup 401002
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      disabled
      ovf
      insn ip=0x401002
      insn ip=0x401003
      exstop ipbit=1 ip=0x401004
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: switch/on-by-overflow-while-off-then-fault
    about: >-
      After an OVF that swallowed the TIP.PGE, the first packets are those of a fault with a CFE,
      and the walk leads to it.
    rules: [FUP-2, FUP-10, OVF-2]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 05                        # 401000: syscall
          90                           # 401002: nop
          90                           # 401003: nop
          f4                           # 401004: hlt
          90                           # 401005: nop
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 f3                        # ovf
      7d 02 10 40 00 00 00         # fup 401002
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      disabled
      ovf
      insn ip=0x401002
      insn ip=0x401003
      evd type=0 payload=0x7f1122334401 ip=0x401004
      cfe ipbit=0 type=1 vector=14 ip=0x401004
      async ip=0x401004 to=0x401005
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: switch/on-by-pge-after-overflow-then-interrupt
    about: >-
      After an OVF and a TIP.PGE, the first packets are those of an interrupt, and the walk leads
      to it.
    rules: [FUP-2, FUP-3, OVF-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          f4                           # 401007: hlt
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-pge-after-overflow-then-tsx
    about: >-
      After an OVF and a TIP.PGE, the first packets are those of a transaction, and the walk leads
      to it.
    rules: [FUP-2, FUP-4, OVF-2]
    level: required
    needs: [flow, overflow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          c7 f8 00 00 00 00            # 401007: xbegin
          90                           # 40100d: nop
          0f 01 d5                     # 40100e: xend
          90                           # 401011: nop
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      99 21                        # mode.tsx in a transaction
      3d 07 10                     # fup 401007
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401005
      insn ip=0x401006
      mode.tsx intx=1 abort=0
      insn ip=0x401007
      insn ip=0x40100d
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: switch/on-by-pge-after-overflow-then-exstop
    about: >-
      After an OVF and a TIP.PGE, the first packets are those of an EXSTOP, and the walk leads to
      it.
    rules: [FUP-2, FUP-7, OVF-2]
    level: required
    needs: [flow, overflow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      02 e2                        # exstop, FUP follows
      3d 07 10                     # fup 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401006
      exstop ipbit=1 ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: switch/on-by-pge-after-overflow-then-fault
    about: >-
      After an OVF and a TIP.PGE, the first packets are those of a fault with a CFE, and the walk
      leads to it.
    rules: [FUP-2, FUP-10, OVF-2]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          f4                           # 401007: hlt
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      enabled ip=0x401005
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401006
      evd type=0 payload=0x7f1122334401 ip=0x401007
      cfe ipbit=0 type=1 vector=14 ip=0x401007
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-psb-after-error-then-interrupt
    about: >-
      After an error and a PSB+, the first packets are those of an interrupt, and the walk leads
      to it.
    rules: [FUP-2, FUP-3, PSB-5]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: switch/on-by-psb-after-error-then-tsx
    about: >-
      After an error and a PSB+, the first packets are those of a transaction, and the walk leads
      to it.
    rules: [FUP-2, FUP-4, PSB-5]
    level: required
    needs: [flow, errors, recovery, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          90                           # 40100e: nop
          0f 01 d5                     # 40100f: xend
          90                           # 401012: nop
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0f 10                     # fup 40100f
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401006
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      insn ip=0x40100e
      mode.tsx intx=0 abort=0
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: switch/on-by-psb-after-error-then-exstop
    about: >-
      After an error and a PSB+, the first packets are those of an EXSTOP, and the walk leads to
      it.
    rules: [FUP-2, FUP-7, PSB-5]
    level: required
    needs: [flow, errors, recovery, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 08 10                     # fup 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      exstop ipbit=1 ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-psb-after-error-then-fault
    about: >-
      After an error and a PSB+, the first packets are those of a fault with a CFE, and the walk
      leads to it.
    rules: [FUP-2, FUP-10, PSB-5]
    level: required
    needs: [flow, errors, recovery, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      evd type=0 payload=0x7f1122334401 ip=0x401008
      cfe ipbit=0 type=1 vector=14 ip=0x401008
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: switch/on-by-psb-after-untraced-gap-then-interrupt
    about: >-
      After an error, a TIP.PGD, a TIP.PGE into missing code and a PSB+, the first packets are
      those of an interrupt, and the walk leads to it.
    rules: [FUP-2, FUP-3, PSB-5]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      31 10 30                     # tip.pge 403010
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: switch/on-by-psb-after-untraced-gap-then-tsx
    about: >-
      After an error, a TIP.PGD, a TIP.PGE into missing code and a PSB+, the first packets are
      those of a transaction, and the walk leads to it.
    rules: [FUP-2, FUP-4, PSB-5]
    level: required
    needs: [flow, errors, recovery, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          90                           # 40100e: nop
          0f 01 d5                     # 40100f: xend
          90                           # 401012: nop
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      31 10 30                     # tip.pge 403010
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0f 10                     # fup 40100f
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401006
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      insn ip=0x40100e
      mode.tsx intx=0 abort=0
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: switch/on-by-psb-after-untraced-gap-then-exstop
    about: >-
      After an error, a TIP.PGD, a TIP.PGE into missing code and a PSB+, the first packets are
      those of an EXSTOP, and the walk leads to it.
    rules: [FUP-2, FUP-7, PSB-5]
    level: required
    needs: [flow, errors, recovery, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      31 10 30                     # tip.pge 403010
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 08 10                     # fup 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      exstop ipbit=1 ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-psb-after-untraced-gap-then-fault
    about: >-
      After an error, a TIP.PGD, a TIP.PGE into missing code and a PSB+, the first packets are
      those of a fault with a CFE, and the walk leads to it.
    rules: [FUP-2, FUP-10, PSB-5]
    level: required
    needs: [flow, errors, recovery, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      31 10 30                     # tip.pge 403010
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 06 10 40 00 00 00         # fup 401006
      02 23                        # psbend
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      evd type=0 payload=0x7f1122334401 ip=0x401008
      cfe ipbit=0 type=1 vector=14 ip=0x401008
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: switch/on-by-pge-after-error-then-interrupt
    about: >-
      After an error, a PSB+ with no FUP and a TIP.PGE, the first packets are those of an
      interrupt, and the walk leads to it.
    rules: [FUP-2, FUP-3, PSB-5]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      pip cr3=0x5000 nr=0
      enabled ip=0x401006
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: switch/on-by-pge-after-error-then-tsx
    about: >-
      After an error, a PSB+ with no FUP and a TIP.PGE, the first packets are those of a
      transaction, and the walk leads to it.
    rules: [FUP-2, FUP-4, PSB-5]
    level: required
    needs: [flow, errors, recovery, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          90                           # 40100e: nop
          0f 01 d5                     # 40100f: xend
          90                           # 401012: nop
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 05                        # 401016: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0f 10                     # fup 40100f
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      pip cr3=0x5000 nr=0
      enabled ip=0x401006
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401006
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      insn ip=0x40100e
      mode.tsx intx=0 abort=0
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: switch/on-by-pge-after-error-then-exstop
    about: >-
      After an error, a PSB+ with no FUP and a TIP.PGE, the first packets are those of an EXSTOP,
      and the walk leads to it.
    rules: [FUP-2, FUP-7, PSB-5]
    level: required
    needs: [flow, errors, recovery, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      02 e2                        # exstop, FUP follows
      3d 08 10                     # fup 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      pip cr3=0x5000 nr=0
      enabled ip=0x401006
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      exstop ipbit=1 ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: switch/on-by-pge-after-error-then-fault
    about: >-
      After an error, a PSB+ with no FUP and a TIP.PGE, the first packets are those of a fault
      with a CFE, and the walk leads to it.
    rules: [FUP-2, FUP-10, PSB-5]
    level: required
    needs: [flow, errors, recovery, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x403000
      error
      gap
      pip cr3=0x5000 nr=0
      enabled ip=0x401006
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401006
      insn ip=0x401007
      evd type=0 payload=0x7f1122334401 ip=0x401008
      cfe ipbit=0 type=1 vector=14 ip=0x401008
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled
