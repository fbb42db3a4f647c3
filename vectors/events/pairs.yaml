# Every ordered pair of events that bring a FUP. Nothing of the first may be left to claim the FUP,
# the TIP or the payload of the second.
format: 1
topic: events
vectors:
  - id: pairs/interrupt-older-at-once
    about: >-
      After an interrupt, each kind of transfer, transaction, PTW, power event or PSB+ follows at
      once.
    rules: [FUP-3, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          f4                           # 401005: hlt
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          f4                           # 401012: hlt
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          f4                           # 40101d: hlt
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          f4                           # 401025: hlt
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f4                           # 401029: hlt
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          f4                           # 401030: hlt
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          f4                           # 401035: hlt
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      3d 1d 10                     # fup 40101d
      2d 1e 10                     # tip 40101e
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      3d 25 10                     # fup 401025
      2d 26 10                     # tip 401026
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      3d 29 10                     # fup 401029
      2d 2a 10                     # tip 40102a
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      3d 30 10                     # fup 401030
      2d 31 10                     # tip 401031
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      3d 35 10                     # fup 401035
      2d 36 10                     # tip 401036
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      async ip=0x401000 to=0x401001 abort=0
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      async ip=0x401005 to=0x401006 abort=0
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      async ip=0x401012 to=0x401013 abort=0
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      async ip=0x40101d to=0x40101e abort=0
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101e
      insn ip=0x401022
      async ip=0x401025 to=0x401026 abort=0
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      async ip=0x401029 to=0x40102a abort=0
      insn ip=0x40102a
      mwait hints=0x31 ext=1 ip=0x40102d
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40102d
      async ip=0x401030 to=0x401031 abort=0
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      async ip=0x401035 to=0x401036 abort=0
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/interrupt-older-after-one
    about: >-
      After an interrupt, each kind of transfer, transaction, PTW, power event or PSB+ follows one
      instruction later.
    rules: [FUP-3, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          90                           # 401001: nop
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          f4                           # 401006: hlt
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          0f 01 d5                     # 40100e: xend
          74 01                        # 401011: jz 401014
          f4                           # 401013: hlt
          f4                           # 401014: hlt
          90                           # 401015: nop
          c7 f8 00 00 00 00            # 401016: xbegin
          f4                           # 40101c: hlt
          74 01                        # 40101d: jz 401020
          f4                           # 40101f: hlt
          f4                           # 401020: hlt
          90                           # 401021: nop
          f3 0f ae e0                  # 401022: ptwrite eax
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f4                           # 401029: hlt
          90                           # 40102a: nop
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          f4                           # 40102e: hlt
          90                           # 40102f: nop
          0f 01 c9                     # 401030: mwait
          74 01                        # 401033: jz 401036
          f4                           # 401035: hlt
          f4                           # 401036: hlt
          90                           # 401037: nop
          f4                           # 401038: hlt
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          f4                           # 40103c: hlt
          90                           # 40103d: nop
          74 01                        # 40103e: jz 401041
          f4                           # 401040: hlt
          0f 05                        # 401041: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      06                           # tnt T
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      06                           # tnt T
      3d 14 10                     # fup 401014
      2d 15 10                     # tip 401015
      99 21                        # mode.tsx in a transaction
      3d 16 10                     # fup 401016
      99 22                        # mode.tsx abort
      3d 1c 10                     # fup 40101c
      2d 1d 10                     # tip 40101d
      06                           # tnt T
      3d 20 10                     # fup 401020
      2d 21 10                     # tip 401021
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 22 10                     # fup 401022
      06                           # tnt T
      3d 29 10                     # fup 401029
      2d 2a 10                     # tip 40102a
      02 e2                        # exstop, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      3d 2e 10                     # fup 40102e
      2d 2f 10                     # tip 40102f
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 33 10                     # fup 401033
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      3d 36 10                     # fup 401036
      2d 37 10                     # tip 401037
      3d 38 10                     # fup 401038
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 39 10 40 00 00 00         # tip.pge 401039
      06                           # tnt T
      3d 3c 10                     # fup 40103c
      2d 3d 10                     # tip 40103d
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 3e 10 40 00 00 00         # fup 40103e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      async ip=0x401002 to=0x401003 abort=0
      insn ip=0x401003
      async ip=0x401006 to=0x401007 abort=0
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      async ip=0x401014 to=0x401015 abort=0
      insn ip=0x401015
      mode.tsx intx=1 abort=0
      insn ip=0x401016
      mode.tsx intx=0 abort=1
      async ip=0x40101c to=0x40101d abort=1
      insn ip=0x40101d
      async ip=0x401020 to=0x401021 abort=0
      insn ip=0x401021
      insn ip=0x401022
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401022
      insn ip=0x401026
      async ip=0x401029 to=0x40102a abort=0
      insn ip=0x40102a
      exstop ipbit=1 ip=0x40102b
      insn ip=0x40102b
      async ip=0x40102e to=0x40102f abort=0
      insn ip=0x40102f
      insn ip=0x401030
      mwait hints=0x31 ext=1 ip=0x401033
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401033
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401033
      async ip=0x401036 to=0x401037 abort=0
      insn ip=0x401037
      disabled ip=0x401038
      enabled ip=0x401039
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401039
      async ip=0x40103c to=0x40103d abort=0
      insn ip=0x40103d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40103e
      insn ip=0x401041
      disabled

  - id: pairs/interrupt-newer-at-once
    about: After an interrupt, a block or each kind of traced event follows at once.
    rules: [FUP-3, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          f4                           # 401004: hlt
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          f4                           # 40100b: hlt
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          f4                           # 401010: hlt
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      3d 0b 10                     # fup 40100b
      2d 0c 10                     # tip 40100c
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      3d 10 10                     # fup 401010
      2d 11 10                     # tip 401011
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      async ip=0x401000 to=0x401001 abort=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401001
      insn ip=0x401001
      async ip=0x401004 to=0x401005 abort=0
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      async ip=0x40100b to=0x40100c abort=0
      evd type=0 payload=0x7f1122334402 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      async ip=0x401010 to=0x401011 abort=0
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/interrupt-newer-after-one
    about: After an interrupt, a block or each kind of traced event follows one instruction later.
    rules: [FUP-3, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          90                           # 401001: nop
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          f4                           # 401005: hlt
          90                           # 401006: nop
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          f4                           # 401013: hlt
          90                           # 401014: nop
          fb                           # 401015: sti
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 02 10                     # fup 401002
      06                           # tnt T
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      3d 0d 10                     # fup 40100d
      2d 0e 10                     # tip 40100e
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      06                           # tnt T
      3d 13 10                     # fup 401013
      2d 14 10                     # tip 401014
      99 05                        # mode.exec 64-bit, IF 1
      3d 15 10                     # fup 401015
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401002
      insn ip=0x401002
      async ip=0x401005 to=0x401006 abort=0
      insn ip=0x401006
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      async ip=0x40100d to=0x40100e abort=0
      insn ip=0x40100e
      evd type=0 payload=0x7f1122334402 ip=0x40100f
      cfe ipbit=0 type=1 vector=14 ip=0x40100f
      async ip=0x40100f to=0x401010 abort=0
      insn ip=0x401010
      async ip=0x401013 to=0x401014 abort=0
      insn ip=0x401014
      mode.exec bits=64 if=1
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x401019
      disabled

  - id: pairs/commit-older-at-once
    about: >-
      After a committed transaction, each kind of transfer, transaction, PTW, power event or PSB+
      follows at once.
    rules: [FUP-4, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          0f 01 d5                     # 401006: xend
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          c7 f8 00 00 00 00            # 40100d: xbegin
          0f 01 d5                     # 401013: xend
          c7 f8 00 00 00 00            # 401016: xbegin
          0f 01 d5                     # 40101c: xend
          74 01                        # 40101f: jz 401022
          f4                           # 401021: hlt
          c7 f8 00 00 00 00            # 401022: xbegin
          0f 01 d5                     # 401028: xend
          c7 f8 00 00 00 00            # 40102b: xbegin
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          c7 f8 00 00 00 00            # 401035: xbegin
          0f 01 d5                     # 40103b: xend
          f3 0f ae e0                  # 40103e: ptwrite eax
          74 01                        # 401042: jz 401045
          f4                           # 401044: hlt
          c7 f8 00 00 00 00            # 401045: xbegin
          0f 01 d5                     # 40104b: xend
          74 01                        # 40104e: jz 401051
          f4                           # 401050: hlt
          c7 f8 00 00 00 00            # 401051: xbegin
          0f 01 d5                     # 401057: xend
          0f 01 c9                     # 40105a: mwait
          74 01                        # 40105d: jz 401060
          f4                           # 40105f: hlt
          c7 f8 00 00 00 00            # 401060: xbegin
          0f 01 d5                     # 401066: xend
          f4                           # 401069: hlt
          74 01                        # 40106a: jz 40106d
          f4                           # 40106c: hlt
          c7 f8 00 00 00 00            # 40106d: xbegin
          0f 01 d5                     # 401073: xend
          74 01                        # 401076: jz 401079
          f4                           # 401078: hlt
          0f 05                        # 401079: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 20                        # mode.tsx outside any transaction
      3d 06 10                     # fup 401006
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0d 10                     # fup 40100d
      99 20                        # mode.tsx outside any transaction
      3d 13 10                     # fup 401013
      99 21                        # mode.tsx in a transaction
      3d 16 10                     # fup 401016
      99 20                        # mode.tsx outside any transaction
      3d 1c 10                     # fup 40101c
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 22 10                     # fup 401022
      99 20                        # mode.tsx outside any transaction
      3d 28 10                     # fup 401028
      99 21                        # mode.tsx in a transaction
      3d 2b 10                     # fup 40102b
      99 22                        # mode.tsx abort
      3d 31 10                     # fup 401031
      2d 32 10                     # tip 401032
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 35 10                     # fup 401035
      99 20                        # mode.tsx outside any transaction
      3d 3b 10                     # fup 40103b
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 3e 10                     # fup 40103e
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 45 10                     # fup 401045
      99 20                        # mode.tsx outside any transaction
      3d 4b 10                     # fup 40104b
      02 e2                        # exstop, FUP follows
      3d 4e 10                     # fup 40104e
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 51 10                     # fup 401051
      99 20                        # mode.tsx outside any transaction
      3d 57 10                     # fup 401057
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 5d 10                     # fup 40105d
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 60 10                     # fup 401060
      99 20                        # mode.tsx outside any transaction
      3d 66 10                     # fup 401066
      3d 69 10                     # fup 401069
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 6a 10 40 00 00 00         # tip.pge 40106a
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 6d 10                     # fup 40106d
      99 20                        # mode.tsx outside any transaction
      3d 73 10                     # fup 401073
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 76 10 40 00 00 00         # fup 401076
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=0
      insn ip=0x401006
      async ip=0x401009 to=0x40100a abort=0
      insn ip=0x40100a
      mode.tsx intx=1 abort=0
      insn ip=0x40100d
      mode.tsx intx=0 abort=0
      insn ip=0x401013
      mode.tsx intx=1 abort=0
      insn ip=0x401016
      mode.tsx intx=0 abort=0
      insn ip=0x40101c
      insn ip=0x40101f
      mode.tsx intx=1 abort=0
      insn ip=0x401022
      mode.tsx intx=0 abort=0
      insn ip=0x401028
      mode.tsx intx=1 abort=0
      insn ip=0x40102b
      mode.tsx intx=0 abort=1
      async ip=0x401031 to=0x401032 abort=1
      insn ip=0x401032
      mode.tsx intx=1 abort=0
      insn ip=0x401035
      mode.tsx intx=0 abort=0
      insn ip=0x40103b
      insn ip=0x40103e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40103e
      insn ip=0x401042
      mode.tsx intx=1 abort=0
      insn ip=0x401045
      mode.tsx intx=0 abort=0
      insn ip=0x40104b
      exstop ipbit=1 ip=0x40104e
      insn ip=0x40104e
      mode.tsx intx=1 abort=0
      insn ip=0x401051
      mode.tsx intx=0 abort=0
      insn ip=0x401057
      insn ip=0x40105a
      mwait hints=0x31 ext=1 ip=0x40105d
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40105d
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40105d
      mode.tsx intx=1 abort=0
      insn ip=0x401060
      mode.tsx intx=0 abort=0
      insn ip=0x401066
      disabled ip=0x401069
      enabled ip=0x40106a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40106a
      mode.tsx intx=1 abort=0
      insn ip=0x40106d
      mode.tsx intx=0 abort=0
      insn ip=0x401073
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401076
      insn ip=0x401079
      disabled

  - id: pairs/commit-older-after-one
    about: >-
      After a committed transaction, each kind of transfer, transaction, PTW, power event or PSB+
      follows one instruction later.
    rules: [FUP-4, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          0f 01 d5                     # 401006: xend
          90                           # 401009: nop
          f4                           # 40100a: hlt
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          c7 f8 00 00 00 00            # 40100e: xbegin
          0f 01 d5                     # 401014: xend
          90                           # 401017: nop
          c7 f8 00 00 00 00            # 401018: xbegin
          0f 01 d5                     # 40101e: xend
          74 01                        # 401021: jz 401024
          f4                           # 401023: hlt
          c7 f8 00 00 00 00            # 401024: xbegin
          0f 01 d5                     # 40102a: xend
          90                           # 40102d: nop
          c7 f8 00 00 00 00            # 40102e: xbegin
          f4                           # 401034: hlt
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          c7 f8 00 00 00 00            # 401038: xbegin
          0f 01 d5                     # 40103e: xend
          90                           # 401041: nop
          f3 0f ae e0                  # 401042: ptwrite eax
          74 01                        # 401046: jz 401049
          f4                           # 401048: hlt
          c7 f8 00 00 00 00            # 401049: xbegin
          0f 01 d5                     # 40104f: xend
          90                           # 401052: nop
          74 01                        # 401053: jz 401056
          f4                           # 401055: hlt
          c7 f8 00 00 00 00            # 401056: xbegin
          0f 01 d5                     # 40105c: xend
          90                           # 40105f: nop
          0f 01 c9                     # 401060: mwait
          74 01                        # 401063: jz 401066
          f4                           # 401065: hlt
          c7 f8 00 00 00 00            # 401066: xbegin
          0f 01 d5                     # 40106c: xend
          90                           # 40106f: nop
          f4                           # 401070: hlt
          74 01                        # 401071: jz 401074
          f4                           # 401073: hlt
          c7 f8 00 00 00 00            # 401074: xbegin
          0f 01 d5                     # 40107a: xend
          90                           # 40107d: nop
          74 01                        # 40107e: jz 401081
          f4                           # 401080: hlt
          0f 05                        # 401081: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 20                        # mode.tsx outside any transaction
      3d 06 10                     # fup 401006
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0e 10                     # fup 40100e
      99 20                        # mode.tsx outside any transaction
      3d 14 10                     # fup 401014
      99 21                        # mode.tsx in a transaction
      3d 18 10                     # fup 401018
      99 20                        # mode.tsx outside any transaction
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 24 10                     # fup 401024
      99 20                        # mode.tsx outside any transaction
      3d 2a 10                     # fup 40102a
      99 21                        # mode.tsx in a transaction
      3d 2e 10                     # fup 40102e
      99 22                        # mode.tsx abort
      3d 34 10                     # fup 401034
      2d 35 10                     # tip 401035
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 38 10                     # fup 401038
      99 20                        # mode.tsx outside any transaction
      3d 3e 10                     # fup 40103e
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 42 10                     # fup 401042
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 49 10                     # fup 401049
      99 20                        # mode.tsx outside any transaction
      3d 4f 10                     # fup 40104f
      02 e2                        # exstop, FUP follows
      3d 53 10                     # fup 401053
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 56 10                     # fup 401056
      99 20                        # mode.tsx outside any transaction
      3d 5c 10                     # fup 40105c
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 63 10                     # fup 401063
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 66 10                     # fup 401066
      99 20                        # mode.tsx outside any transaction
      3d 6c 10                     # fup 40106c
      3d 70 10                     # fup 401070
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 71 10 40 00 00 00         # tip.pge 401071
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 74 10                     # fup 401074
      99 20                        # mode.tsx outside any transaction
      3d 7a 10                     # fup 40107a
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 7e 10 40 00 00 00         # fup 40107e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=0
      insn ip=0x401006
      insn ip=0x401009
      async ip=0x40100a to=0x40100b abort=0
      insn ip=0x40100b
      mode.tsx intx=1 abort=0
      insn ip=0x40100e
      mode.tsx intx=0 abort=0
      insn ip=0x401014
      insn ip=0x401017
      mode.tsx intx=1 abort=0
      insn ip=0x401018
      mode.tsx intx=0 abort=0
      insn ip=0x40101e
      insn ip=0x401021
      mode.tsx intx=1 abort=0
      insn ip=0x401024
      mode.tsx intx=0 abort=0
      insn ip=0x40102a
      insn ip=0x40102d
      mode.tsx intx=1 abort=0
      insn ip=0x40102e
      mode.tsx intx=0 abort=1
      async ip=0x401034 to=0x401035 abort=1
      insn ip=0x401035
      mode.tsx intx=1 abort=0
      insn ip=0x401038
      mode.tsx intx=0 abort=0
      insn ip=0x40103e
      insn ip=0x401041
      insn ip=0x401042
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401042
      insn ip=0x401046
      mode.tsx intx=1 abort=0
      insn ip=0x401049
      mode.tsx intx=0 abort=0
      insn ip=0x40104f
      insn ip=0x401052
      exstop ipbit=1 ip=0x401053
      insn ip=0x401053
      mode.tsx intx=1 abort=0
      insn ip=0x401056
      mode.tsx intx=0 abort=0
      insn ip=0x40105c
      insn ip=0x40105f
      insn ip=0x401060
      mwait hints=0x31 ext=1 ip=0x401063
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401063
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401063
      mode.tsx intx=1 abort=0
      insn ip=0x401066
      mode.tsx intx=0 abort=0
      insn ip=0x40106c
      insn ip=0x40106f
      disabled ip=0x401070
      enabled ip=0x401071
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401071
      mode.tsx intx=1 abort=0
      insn ip=0x401074
      mode.tsx intx=0 abort=0
      insn ip=0x40107a
      insn ip=0x40107d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40107e
      insn ip=0x401081
      disabled

  - id: pairs/commit-newer-at-once
    about: After a committed transaction, a block or each kind of traced event follows at once.
    rules: [FUP-4, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          0f 01 d5                     # 401006: xend
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          c7 f8 00 00 00 00            # 40100c: xbegin
          0f 01 d5                     # 401012: xend
          48 cf                        # 401015: iretq
          f4                           # 401017: hlt
          74 01                        # 401018: jz 40101b
          f4                           # 40101a: hlt
          c7 f8 00 00 00 00            # 40101b: xbegin
          0f 01 d5                     # 401021: xend
          f4                           # 401024: hlt
          74 01                        # 401025: jz 401028
          f4                           # 401027: hlt
          c7 f8 00 00 00 00            # 401028: xbegin
          0f 01 d5                     # 40102e: xend
          fb                           # 401031: sti
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          0f 05                        # 401035: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 20                        # mode.tsx outside any transaction
      3d 06 10                     # fup 401006
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 09 10                     # fup 401009
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0c 10                     # fup 40100c
      99 20                        # mode.tsx outside any transaction
      3d 12 10                     # fup 401012
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 15 10                     # fup 401015
      2d 18 10                     # tip 401018
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 1b 10                     # fup 40101b
      99 20                        # mode.tsx outside any transaction
      3d 21 10                     # fup 401021
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 24 10                     # fup 401024
      2d 25 10                     # tip 401025
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 28 10                     # fup 401028
      99 20                        # mode.tsx outside any transaction
      3d 2e 10                     # fup 40102e
      99 05                        # mode.exec 64-bit, IF 1
      3d 31 10                     # fup 401031
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=0
      insn ip=0x401006
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401009
      insn ip=0x401009
      mode.tsx intx=1 abort=0
      insn ip=0x40100c
      mode.tsx intx=0 abort=0
      insn ip=0x401012
      cfe ipbit=1 type=2 ip=0x401015
      insn ip=0x401015
      insn ip=0x401018
      mode.tsx intx=1 abort=0
      insn ip=0x40101b
      mode.tsx intx=0 abort=0
      insn ip=0x401021
      evd type=0 payload=0x7f1122334402 ip=0x401024
      cfe ipbit=0 type=1 vector=14 ip=0x401024
      async ip=0x401024 to=0x401025 abort=0
      insn ip=0x401025
      mode.tsx intx=1 abort=0
      insn ip=0x401028
      mode.tsx intx=0 abort=0
      insn ip=0x40102e
      mode.exec bits=64 if=1
      insn ip=0x401031
      insn ip=0x401032
      insn ip=0x401035
      disabled

  - id: pairs/commit-newer-after-one
    about: >-
      After a committed transaction, a block or each kind of traced event follows one instruction
      later.
    rules: [FUP-4, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          0f 01 d5                     # 401006: xend
          90                           # 401009: nop
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          c7 f8 00 00 00 00            # 40100d: xbegin
          0f 01 d5                     # 401013: xend
          90                           # 401016: nop
          48 cf                        # 401017: iretq
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          c7 f8 00 00 00 00            # 40101d: xbegin
          0f 01 d5                     # 401023: xend
          90                           # 401026: nop
          f4                           # 401027: hlt
          74 01                        # 401028: jz 40102b
          f4                           # 40102a: hlt
          c7 f8 00 00 00 00            # 40102b: xbegin
          0f 01 d5                     # 401031: xend
          90                           # 401034: nop
          fb                           # 401035: sti
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 20                        # mode.tsx outside any transaction
      3d 06 10                     # fup 401006
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 0a 10                     # fup 40100a
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0d 10                     # fup 40100d
      99 20                        # mode.tsx outside any transaction
      3d 13 10                     # fup 401013
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 17 10                     # fup 401017
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 1d 10                     # fup 40101d
      99 20                        # mode.tsx outside any transaction
      3d 23 10                     # fup 401023
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 27 10                     # fup 401027
      2d 28 10                     # tip 401028
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 2b 10                     # fup 40102b
      99 20                        # mode.tsx outside any transaction
      3d 31 10                     # fup 401031
      99 05                        # mode.exec 64-bit, IF 1
      3d 35 10                     # fup 401035
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=0
      insn ip=0x401006
      insn ip=0x401009
      bip type=4 id=1 payload=0x8470605040302001 ip=0x40100a
      insn ip=0x40100a
      mode.tsx intx=1 abort=0
      insn ip=0x40100d
      mode.tsx intx=0 abort=0
      insn ip=0x401013
      insn ip=0x401016
      cfe ipbit=1 type=2 ip=0x401017
      insn ip=0x401017
      insn ip=0x40101a
      mode.tsx intx=1 abort=0
      insn ip=0x40101d
      mode.tsx intx=0 abort=0
      insn ip=0x401023
      insn ip=0x401026
      evd type=0 payload=0x7f1122334402 ip=0x401027
      cfe ipbit=0 type=1 vector=14 ip=0x401027
      async ip=0x401027 to=0x401028 abort=0
      insn ip=0x401028
      mode.tsx intx=1 abort=0
      insn ip=0x40102b
      mode.tsx intx=0 abort=0
      insn ip=0x401031
      insn ip=0x401034
      mode.exec bits=64 if=1
      insn ip=0x401035
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/abort-older-at-once
    about: >-
      After an aborted transaction, each kind of transfer, transaction, PTW, power event or PSB+
      follows at once.
    rules: [FUP-5, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          f4                           # 401006: hlt
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          c7 f8 00 00 00 00            # 40100b: xbegin
          f4                           # 401011: hlt
          c7 f8 00 00 00 00            # 401012: xbegin
          0f 01 d5                     # 401018: xend
          74 01                        # 40101b: jz 40101e
          f4                           # 40101d: hlt
          c7 f8 00 00 00 00            # 40101e: xbegin
          f4                           # 401024: hlt
          c7 f8 00 00 00 00            # 401025: xbegin
          f4                           # 40102b: hlt
          74 01                        # 40102c: jz 40102f
          f4                           # 40102e: hlt
          c7 f8 00 00 00 00            # 40102f: xbegin
          f4                           # 401035: hlt
          f3 0f ae e0                  # 401036: ptwrite eax
          74 01                        # 40103a: jz 40103d
          f4                           # 40103c: hlt
          c7 f8 00 00 00 00            # 40103d: xbegin
          f4                           # 401043: hlt
          74 01                        # 401044: jz 401047
          f4                           # 401046: hlt
          c7 f8 00 00 00 00            # 401047: xbegin
          f4                           # 40104d: hlt
          0f 01 c9                     # 40104e: mwait
          74 01                        # 401051: jz 401054
          f4                           # 401053: hlt
          c7 f8 00 00 00 00            # 401054: xbegin
          f4                           # 40105a: hlt
          f4                           # 40105b: hlt
          74 01                        # 40105c: jz 40105f
          f4                           # 40105e: hlt
          c7 f8 00 00 00 00            # 40105f: xbegin
          f4                           # 401065: hlt
          74 01                        # 401066: jz 401069
          f4                           # 401068: hlt
          0f 05                        # 401069: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 22                        # mode.tsx abort
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0b 10                     # fup 40100b
      99 22                        # mode.tsx abort
      3d 11 10                     # fup 401011
      2d 12 10                     # tip 401012
      99 21                        # mode.tsx in a transaction
      3d 12 10                     # fup 401012
      99 20                        # mode.tsx outside any transaction
      3d 18 10                     # fup 401018
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 1e 10                     # fup 40101e
      99 22                        # mode.tsx abort
      3d 24 10                     # fup 401024
      2d 25 10                     # tip 401025
      99 21                        # mode.tsx in a transaction
      3d 25 10                     # fup 401025
      99 22                        # mode.tsx abort
      3d 2b 10                     # fup 40102b
      2d 2c 10                     # tip 40102c
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 2f 10                     # fup 40102f
      99 22                        # mode.tsx abort
      3d 35 10                     # fup 401035
      2d 36 10                     # tip 401036
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 36 10                     # fup 401036
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 3d 10                     # fup 40103d
      99 22                        # mode.tsx abort
      3d 43 10                     # fup 401043
      2d 44 10                     # tip 401044
      02 e2                        # exstop, FUP follows
      3d 44 10                     # fup 401044
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 47 10                     # fup 401047
      99 22                        # mode.tsx abort
      3d 4d 10                     # fup 40104d
      2d 4e 10                     # tip 40104e
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 51 10                     # fup 401051
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 54 10                     # fup 401054
      99 22                        # mode.tsx abort
      3d 5a 10                     # fup 40105a
      2d 5b 10                     # tip 40105b
      3d 5b 10                     # fup 40105b
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 5c 10 40 00 00 00         # tip.pge 40105c
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 5f 10                     # fup 40105f
      99 22                        # mode.tsx abort
      3d 65 10                     # fup 401065
      2d 66 10                     # tip 401066
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 66 10 40 00 00 00         # fup 401066
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=1
      async ip=0x401006 to=0x401007 abort=1
      async ip=0x401007 to=0x401008 abort=0
      insn ip=0x401008
      mode.tsx intx=1 abort=0
      insn ip=0x40100b
      mode.tsx intx=0 abort=1
      async ip=0x401011 to=0x401012 abort=1
      mode.tsx intx=1 abort=0
      insn ip=0x401012
      mode.tsx intx=0 abort=0
      insn ip=0x401018
      insn ip=0x40101b
      mode.tsx intx=1 abort=0
      insn ip=0x40101e
      mode.tsx intx=0 abort=1
      async ip=0x401024 to=0x401025 abort=1
      mode.tsx intx=1 abort=0
      insn ip=0x401025
      mode.tsx intx=0 abort=1
      async ip=0x40102b to=0x40102c abort=1
      insn ip=0x40102c
      mode.tsx intx=1 abort=0
      insn ip=0x40102f
      mode.tsx intx=0 abort=1
      async ip=0x401035 to=0x401036 abort=1
      insn ip=0x401036
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401036
      insn ip=0x40103a
      mode.tsx intx=1 abort=0
      insn ip=0x40103d
      mode.tsx intx=0 abort=1
      async ip=0x401043 to=0x401044 abort=1
      exstop ipbit=1 ip=0x401044
      insn ip=0x401044
      mode.tsx intx=1 abort=0
      insn ip=0x401047
      mode.tsx intx=0 abort=1
      async ip=0x40104d to=0x40104e abort=1
      insn ip=0x40104e
      mwait hints=0x31 ext=1 ip=0x401051
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401051
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401051
      mode.tsx intx=1 abort=0
      insn ip=0x401054
      mode.tsx intx=0 abort=1
      async ip=0x40105a to=0x40105b abort=1
      disabled ip=0x40105b
      enabled ip=0x40105c
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40105c
      mode.tsx intx=1 abort=0
      insn ip=0x40105f
      mode.tsx intx=0 abort=1
      async ip=0x401065 to=0x401066 abort=1
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401066
      insn ip=0x401069
      disabled

  - id: pairs/abort-older-after-one
    about: >-
      After an aborted transaction, each kind of transfer, transaction, PTW, power event or PSB+
      follows one instruction later.
    rules: [FUP-5, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          c7 f8 00 00 00 00            # 40100c: xbegin
          f4                           # 401012: hlt
          90                           # 401013: nop
          c7 f8 00 00 00 00            # 401014: xbegin
          0f 01 d5                     # 40101a: xend
          74 01                        # 40101d: jz 401020
          f4                           # 40101f: hlt
          c7 f8 00 00 00 00            # 401020: xbegin
          f4                           # 401026: hlt
          90                           # 401027: nop
          c7 f8 00 00 00 00            # 401028: xbegin
          f4                           # 40102e: hlt
          74 01                        # 40102f: jz 401032
          f4                           # 401031: hlt
          c7 f8 00 00 00 00            # 401032: xbegin
          f4                           # 401038: hlt
          90                           # 401039: nop
          f3 0f ae e0                  # 40103a: ptwrite eax
          74 01                        # 40103e: jz 401041
          f4                           # 401040: hlt
          c7 f8 00 00 00 00            # 401041: xbegin
          f4                           # 401047: hlt
          90                           # 401048: nop
          74 01                        # 401049: jz 40104c
          f4                           # 40104b: hlt
          c7 f8 00 00 00 00            # 40104c: xbegin
          f4                           # 401052: hlt
          90                           # 401053: nop
          0f 01 c9                     # 401054: mwait
          74 01                        # 401057: jz 40105a
          f4                           # 401059: hlt
          c7 f8 00 00 00 00            # 40105a: xbegin
          f4                           # 401060: hlt
          90                           # 401061: nop
          f4                           # 401062: hlt
          74 01                        # 401063: jz 401066
          f4                           # 401065: hlt
          c7 f8 00 00 00 00            # 401066: xbegin
          f4                           # 40106c: hlt
          90                           # 40106d: nop
          74 01                        # 40106e: jz 401071
          f4                           # 401070: hlt
          0f 05                        # 401071: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 22                        # mode.tsx abort
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      3d 08 10                     # fup 401008
      2d 09 10                     # tip 401009
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0c 10                     # fup 40100c
      99 22                        # mode.tsx abort
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      99 21                        # mode.tsx in a transaction
      3d 14 10                     # fup 401014
      99 20                        # mode.tsx outside any transaction
      3d 1a 10                     # fup 40101a
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 20 10                     # fup 401020
      99 22                        # mode.tsx abort
      3d 26 10                     # fup 401026
      2d 27 10                     # tip 401027
      99 21                        # mode.tsx in a transaction
      3d 28 10                     # fup 401028
      99 22                        # mode.tsx abort
      3d 2e 10                     # fup 40102e
      2d 2f 10                     # tip 40102f
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 32 10                     # fup 401032
      99 22                        # mode.tsx abort
      3d 38 10                     # fup 401038
      2d 39 10                     # tip 401039
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 3a 10                     # fup 40103a
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 41 10                     # fup 401041
      99 22                        # mode.tsx abort
      3d 47 10                     # fup 401047
      2d 48 10                     # tip 401048
      02 e2                        # exstop, FUP follows
      3d 49 10                     # fup 401049
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 4c 10                     # fup 40104c
      99 22                        # mode.tsx abort
      3d 52 10                     # fup 401052
      2d 53 10                     # tip 401053
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 57 10                     # fup 401057
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 5a 10                     # fup 40105a
      99 22                        # mode.tsx abort
      3d 60 10                     # fup 401060
      2d 61 10                     # tip 401061
      3d 62 10                     # fup 401062
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 63 10 40 00 00 00         # tip.pge 401063
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 66 10                     # fup 401066
      99 22                        # mode.tsx abort
      3d 6c 10                     # fup 40106c
      2d 6d 10                     # tip 40106d
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 6e 10 40 00 00 00         # fup 40106e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=1
      async ip=0x401006 to=0x401007 abort=1
      insn ip=0x401007
      async ip=0x401008 to=0x401009 abort=0
      insn ip=0x401009
      mode.tsx intx=1 abort=0
      insn ip=0x40100c
      mode.tsx intx=0 abort=1
      async ip=0x401012 to=0x401013 abort=1
      insn ip=0x401013
      mode.tsx intx=1 abort=0
      insn ip=0x401014
      mode.tsx intx=0 abort=0
      insn ip=0x40101a
      insn ip=0x40101d
      mode.tsx intx=1 abort=0
      insn ip=0x401020
      mode.tsx intx=0 abort=1
      async ip=0x401026 to=0x401027 abort=1
      insn ip=0x401027
      mode.tsx intx=1 abort=0
      insn ip=0x401028
      mode.tsx intx=0 abort=1
      async ip=0x40102e to=0x40102f abort=1
      insn ip=0x40102f
      mode.tsx intx=1 abort=0
      insn ip=0x401032
      mode.tsx intx=0 abort=1
      async ip=0x401038 to=0x401039 abort=1
      insn ip=0x401039
      insn ip=0x40103a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40103a
      insn ip=0x40103e
      mode.tsx intx=1 abort=0
      insn ip=0x401041
      mode.tsx intx=0 abort=1
      async ip=0x401047 to=0x401048 abort=1
      insn ip=0x401048
      exstop ipbit=1 ip=0x401049
      insn ip=0x401049
      mode.tsx intx=1 abort=0
      insn ip=0x40104c
      mode.tsx intx=0 abort=1
      async ip=0x401052 to=0x401053 abort=1
      insn ip=0x401053
      insn ip=0x401054
      mwait hints=0x31 ext=1 ip=0x401057
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401057
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401057
      mode.tsx intx=1 abort=0
      insn ip=0x40105a
      mode.tsx intx=0 abort=1
      async ip=0x401060 to=0x401061 abort=1
      insn ip=0x401061
      disabled ip=0x401062
      enabled ip=0x401063
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401063
      mode.tsx intx=1 abort=0
      insn ip=0x401066
      mode.tsx intx=0 abort=1
      async ip=0x40106c to=0x40106d abort=1
      insn ip=0x40106d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40106e
      insn ip=0x401071
      disabled

  - id: pairs/abort-newer-at-once
    about: After an aborted transaction, a block or each kind of traced event follows at once.
    rules: [FUP-5, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          f4                           # 401006: hlt
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          c7 f8 00 00 00 00            # 40100a: xbegin
          f4                           # 401010: hlt
          48 cf                        # 401011: iretq
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          c7 f8 00 00 00 00            # 401017: xbegin
          f4                           # 40101d: hlt
          f4                           # 40101e: hlt
          74 01                        # 40101f: jz 401022
          f4                           # 401021: hlt
          c7 f8 00 00 00 00            # 401022: xbegin
          f4                           # 401028: hlt
          fb                           # 401029: sti
          74 01                        # 40102a: jz 40102d
          f4                           # 40102c: hlt
          0f 05                        # 40102d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 22                        # mode.tsx abort
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 07 10                     # fup 401007
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0a 10                     # fup 40100a
      99 22                        # mode.tsx abort
      3d 10 10                     # fup 401010
      2d 11 10                     # tip 401011
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 11 10                     # fup 401011
      2d 14 10                     # tip 401014
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 17 10                     # fup 401017
      99 22                        # mode.tsx abort
      3d 1d 10                     # fup 40101d
      2d 1e 10                     # tip 40101e
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 1e 10                     # fup 40101e
      2d 1f 10                     # tip 40101f
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 22 10                     # fup 401022
      99 22                        # mode.tsx abort
      3d 28 10                     # fup 401028
      2d 29 10                     # tip 401029
      99 05                        # mode.exec 64-bit, IF 1
      3d 29 10                     # fup 401029
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=1
      async ip=0x401006 to=0x401007 abort=1
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401007
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x40100a
      mode.tsx intx=0 abort=1
      async ip=0x401010 to=0x401011 abort=1
      cfe ipbit=1 type=2 ip=0x401011
      insn ip=0x401011
      insn ip=0x401014
      mode.tsx intx=1 abort=0
      insn ip=0x401017
      mode.tsx intx=0 abort=1
      async ip=0x40101d to=0x40101e abort=1
      evd type=0 payload=0x7f1122334402 ip=0x40101e
      cfe ipbit=0 type=1 vector=14 ip=0x40101e
      async ip=0x40101e to=0x40101f abort=0
      insn ip=0x40101f
      mode.tsx intx=1 abort=0
      insn ip=0x401022
      mode.tsx intx=0 abort=1
      async ip=0x401028 to=0x401029 abort=1
      mode.exec bits=64 if=1
      insn ip=0x401029
      insn ip=0x40102a
      insn ip=0x40102d
      disabled

  - id: pairs/abort-newer-after-one
    about: >-
      After an aborted transaction, a block or each kind of traced event follows one instruction
      later.
    rules: [FUP-5, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 00 00 00 00            # 401000: xbegin
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          c7 f8 00 00 00 00            # 40100b: xbegin
          f4                           # 401011: hlt
          90                           # 401012: nop
          48 cf                        # 401013: iretq
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          c7 f8 00 00 00 00            # 401019: xbegin
          f4                           # 40101f: hlt
          90                           # 401020: nop
          f4                           # 401021: hlt
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          c7 f8 00 00 00 00            # 401025: xbegin
          f4                           # 40102b: hlt
          90                           # 40102c: nop
          fb                           # 40102d: sti
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          0f 05                        # 401031: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 00 10                     # fup 401000
      99 22                        # mode.tsx abort
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 08 10                     # fup 401008
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 0b 10                     # fup 40100b
      99 22                        # mode.tsx abort
      3d 11 10                     # fup 401011
      2d 12 10                     # tip 401012
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 13 10                     # fup 401013
      2d 16 10                     # tip 401016
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 19 10                     # fup 401019
      99 22                        # mode.tsx abort
      3d 1f 10                     # fup 40101f
      2d 20 10                     # tip 401020
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 21 10                     # fup 401021
      2d 22 10                     # tip 401022
      06                           # tnt T
      99 21                        # mode.tsx in a transaction
      3d 25 10                     # fup 401025
      99 22                        # mode.tsx abort
      3d 2b 10                     # fup 40102b
      2d 2c 10                     # tip 40102c
      99 05                        # mode.exec 64-bit, IF 1
      3d 2d 10                     # fup 40102d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401000
      mode.tsx intx=0 abort=1
      async ip=0x401006 to=0x401007 abort=1
      insn ip=0x401007
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401008
      insn ip=0x401008
      mode.tsx intx=1 abort=0
      insn ip=0x40100b
      mode.tsx intx=0 abort=1
      async ip=0x401011 to=0x401012 abort=1
      insn ip=0x401012
      cfe ipbit=1 type=2 ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      mode.tsx intx=1 abort=0
      insn ip=0x401019
      mode.tsx intx=0 abort=1
      async ip=0x40101f to=0x401020 abort=1
      insn ip=0x401020
      evd type=0 payload=0x7f1122334402 ip=0x401021
      cfe ipbit=0 type=1 vector=14 ip=0x401021
      async ip=0x401021 to=0x401022 abort=0
      insn ip=0x401022
      mode.tsx intx=1 abort=0
      insn ip=0x401025
      mode.tsx intx=0 abort=1
      async ip=0x40102b to=0x40102c abort=1
      insn ip=0x40102c
      mode.exec bits=64 if=1
      insn ip=0x40102d
      insn ip=0x40102e
      insn ip=0x401031
      disabled

  - id: pairs/ptw-older-at-once
    about: >-
      After a PTW, each kind of transfer, transaction, PTW, power event or PSB+ follows at once.
    rules: [FUP-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          f3 0f ae e0                  # 401008: ptwrite eax
          c7 f8 00 00 00 00            # 40100c: xbegin
          0f 01 d5                     # 401012: xend
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          f3 0f ae e0                  # 401018: ptwrite eax
          c7 f8 00 00 00 00            # 40101c: xbegin
          f4                           # 401022: hlt
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          f3 0f ae e0                  # 401026: ptwrite eax
          f3 0f ae e0                  # 40102a: ptwrite eax
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          f3 0f ae e0                  # 401031: ptwrite eax
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          f3 0f ae e0                  # 401038: ptwrite eax
          0f 01 c9                     # 40103c: mwait
          74 01                        # 40103f: jz 401042
          f4                           # 401041: hlt
          f3 0f ae e0                  # 401042: ptwrite eax
          f4                           # 401046: hlt
          74 01                        # 401047: jz 40104a
          f4                           # 401049: hlt
          f3 0f ae e0                  # 40104a: ptwrite eax
          74 01                        # 40104e: jz 401051
          f4                           # 401050: hlt
          0f 05                        # 401051: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      06                           # tnt T
      02 92 02 c3 b2 a1            # ptw a1b2c302, FUP follows
      3d 08 10                     # fup 401008
      99 21                        # mode.tsx in a transaction
      3d 0c 10                     # fup 40100c
      99 20                        # mode.tsx outside any transaction
      3d 12 10                     # fup 401012
      06                           # tnt T
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 18 10                     # fup 401018
      99 21                        # mode.tsx in a transaction
      3d 1c 10                     # fup 40101c
      99 22                        # mode.tsx abort
      3d 22 10                     # fup 401022
      2d 23 10                     # tip 401023
      06                           # tnt T
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 26 10                     # fup 401026
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 2a 10                     # fup 40102a
      06                           # tnt T
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 31 10                     # fup 401031
      02 e2                        # exstop, FUP follows
      3d 35 10                     # fup 401035
      06                           # tnt T
      02 92 07 c3 b2 a1            # ptw a1b2c307, FUP follows
      3d 38 10                     # fup 401038
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 3f 10                     # fup 40103f
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 42 10                     # fup 401042
      3d 46 10                     # fup 401046
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 47 10 40 00 00 00         # tip.pge 401047
      06                           # tnt T
      02 92 0a c3 b2 a1            # ptw a1b2c30a, FUP follows
      3d 4a 10                     # fup 40104a
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 4e 10 40 00 00 00         # fup 40104e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      async ip=0x401004 to=0x401005 abort=0
      insn ip=0x401005
      insn ip=0x401008
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c302 ip=0x401008
      mode.tsx intx=1 abort=0
      insn ip=0x40100c
      mode.tsx intx=0 abort=0
      insn ip=0x401012
      insn ip=0x401015
      insn ip=0x401018
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x401018
      mode.tsx intx=1 abort=0
      insn ip=0x40101c
      mode.tsx intx=0 abort=1
      async ip=0x401022 to=0x401023 abort=1
      insn ip=0x401023
      insn ip=0x401026
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x401026
      insn ip=0x40102a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x40102a
      insn ip=0x40102e
      insn ip=0x401031
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401031
      exstop ipbit=1 ip=0x401035
      insn ip=0x401035
      insn ip=0x401038
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c307 ip=0x401038
      insn ip=0x40103c
      mwait hints=0x41 ext=1 ip=0x40103f
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x40103f
      pwrx last=4 deepest=6 wake=1
      insn ip=0x40103f
      insn ip=0x401042
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x401042
      disabled ip=0x401046
      enabled ip=0x401047
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401047
      insn ip=0x40104a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30a ip=0x40104a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40104e
      insn ip=0x401051
      disabled

  - id: pairs/ptw-older-after-one
    about: >-
      After a PTW, each kind of transfer, transaction, PTW, power event or PSB+ follows one
      instruction later.
    rules: [FUP-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          90                           # 401004: nop
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          f3 0f ae e0                  # 401009: ptwrite eax
          90                           # 40100d: nop
          c7 f8 00 00 00 00            # 40100e: xbegin
          0f 01 d5                     # 401014: xend
          74 01                        # 401017: jz 40101a
          f4                           # 401019: hlt
          f3 0f ae e0                  # 40101a: ptwrite eax
          90                           # 40101e: nop
          c7 f8 00 00 00 00            # 40101f: xbegin
          f4                           # 401025: hlt
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f3 0f ae e0                  # 401029: ptwrite eax
          90                           # 40102d: nop
          f3 0f ae e0                  # 40102e: ptwrite eax
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          f3 0f ae e0                  # 401035: ptwrite eax
          90                           # 401039: nop
          74 01                        # 40103a: jz 40103d
          f4                           # 40103c: hlt
          f3 0f ae e0                  # 40103d: ptwrite eax
          90                           # 401041: nop
          0f 01 c9                     # 401042: mwait
          74 01                        # 401045: jz 401048
          f4                           # 401047: hlt
          f3 0f ae e0                  # 401048: ptwrite eax
          90                           # 40104c: nop
          f4                           # 40104d: hlt
          74 01                        # 40104e: jz 401051
          f4                           # 401050: hlt
          f3 0f ae e0                  # 401051: ptwrite eax
          90                           # 401055: nop
          74 01                        # 401056: jz 401059
          f4                           # 401058: hlt
          0f 05                        # 401059: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      06                           # tnt T
      02 92 02 c3 b2 a1            # ptw a1b2c302, FUP follows
      3d 09 10                     # fup 401009
      99 21                        # mode.tsx in a transaction
      3d 0e 10                     # fup 40100e
      99 20                        # mode.tsx outside any transaction
      3d 14 10                     # fup 401014
      06                           # tnt T
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 1a 10                     # fup 40101a
      99 21                        # mode.tsx in a transaction
      3d 1f 10                     # fup 40101f
      99 22                        # mode.tsx abort
      3d 25 10                     # fup 401025
      2d 26 10                     # tip 401026
      06                           # tnt T
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 29 10                     # fup 401029
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 2e 10                     # fup 40102e
      06                           # tnt T
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 35 10                     # fup 401035
      02 e2                        # exstop, FUP follows
      3d 3a 10                     # fup 40103a
      06                           # tnt T
      02 92 07 c3 b2 a1            # ptw a1b2c307, FUP follows
      3d 3d 10                     # fup 40103d
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 45 10                     # fup 401045
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 48 10                     # fup 401048
      3d 4d 10                     # fup 40104d
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 4e 10 40 00 00 00         # tip.pge 40104e
      06                           # tnt T
      02 92 0a c3 b2 a1            # ptw a1b2c30a, FUP follows
      3d 51 10                     # fup 401051
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 56 10 40 00 00 00         # fup 401056
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      async ip=0x401005 to=0x401006 abort=0
      insn ip=0x401006
      insn ip=0x401009
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c302 ip=0x401009
      insn ip=0x40100d
      mode.tsx intx=1 abort=0
      insn ip=0x40100e
      mode.tsx intx=0 abort=0
      insn ip=0x401014
      insn ip=0x401017
      insn ip=0x40101a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x40101a
      insn ip=0x40101e
      mode.tsx intx=1 abort=0
      insn ip=0x40101f
      mode.tsx intx=0 abort=1
      async ip=0x401025 to=0x401026 abort=1
      insn ip=0x401026
      insn ip=0x401029
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x401029
      insn ip=0x40102d
      insn ip=0x40102e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x40102e
      insn ip=0x401032
      insn ip=0x401035
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401035
      insn ip=0x401039
      exstop ipbit=1 ip=0x40103a
      insn ip=0x40103a
      insn ip=0x40103d
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c307 ip=0x40103d
      insn ip=0x401041
      insn ip=0x401042
      mwait hints=0x41 ext=1 ip=0x401045
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x401045
      pwrx last=4 deepest=6 wake=1
      insn ip=0x401045
      insn ip=0x401048
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x401048
      insn ip=0x40104c
      disabled ip=0x40104d
      enabled ip=0x40104e
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40104e
      insn ip=0x401051
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30a ip=0x401051
      insn ip=0x401055
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401056
      insn ip=0x401059
      disabled

  - id: pairs/ptw-newer-at-once
    about: After a PTW, a block or each kind of traced event follows at once.
    rules: [FUP-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          f3 0f ae e0                  # 401007: ptwrite eax
          48 cf                        # 40100b: iretq
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          f3 0f ae e0                  # 401011: ptwrite eax
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          f3 0f ae e0                  # 401019: ptwrite eax
          fb                           # 40101d: sti
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          0f 05                        # 401021: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 04 10                     # fup 401004
      06                           # tnt T
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 07 10                     # fup 401007
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 0b 10                     # fup 40100b
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 11 10                     # fup 401011
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 15 10                     # fup 401015
      2d 16 10                     # tip 401016
      06                           # tnt T
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 19 10                     # fup 401019
      99 05                        # mode.exec 64-bit, IF 1
      3d 1d 10                     # fup 40101d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401004
      insn ip=0x401004
      insn ip=0x401007
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x401007
      cfe ipbit=1 type=2 ip=0x40100b
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x401011
      evd type=0 payload=0x7f1122334405 ip=0x401015
      cfe ipbit=0 type=1 vector=14 ip=0x401015
      async ip=0x401015 to=0x401016 abort=0
      insn ip=0x401016
      insn ip=0x401019
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401019
      mode.exec bits=64 if=1
      insn ip=0x40101d
      insn ip=0x40101e
      insn ip=0x401021
      disabled

  - id: pairs/ptw-newer-after-one
    about: After a PTW, a block or each kind of traced event follows one instruction later.
    rules: [FUP-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          90                           # 401004: nop
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          f3 0f ae e0                  # 401008: ptwrite eax
          90                           # 40100c: nop
          48 cf                        # 40100d: iretq
          f4                           # 40100f: hlt
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          f3 0f ae e0                  # 401013: ptwrite eax
          90                           # 401017: nop
          f4                           # 401018: hlt
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          f3 0f ae e0                  # 40101c: ptwrite eax
          90                           # 401020: nop
          fb                           # 401021: sti
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          0f 05                        # 401025: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 05 10                     # fup 401005
      06                           # tnt T
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 08 10                     # fup 401008
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 0d 10                     # fup 40100d
      2d 10 10                     # tip 401010
      06                           # tnt T
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 13 10                     # fup 401013
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 18 10                     # fup 401018
      2d 19 10                     # tip 401019
      06                           # tnt T
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 1c 10                     # fup 40101c
      99 05                        # mode.exec 64-bit, IF 1
      3d 21 10                     # fup 401021
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x401008
      insn ip=0x40100c
      cfe ipbit=1 type=2 ip=0x40100d
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x401013
      insn ip=0x401017
      evd type=0 payload=0x7f1122334405 ip=0x401018
      cfe ipbit=0 type=1 vector=14 ip=0x401018
      async ip=0x401018 to=0x401019 abort=0
      insn ip=0x401019
      insn ip=0x40101c
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x40101c
      insn ip=0x401020
      mode.exec bits=64 if=1
      insn ip=0x401021
      insn ip=0x401022
      insn ip=0x401025
      disabled

  - id: pairs/exstop-older-at-once
    about: >-
      After an EXSTOP, each kind of transfer, transaction, PTW, power event or PSB+ follows at
      once.
    rules: [FUP-7, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, power, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          c7 f8 00 00 00 00            # 401004: xbegin
          0f 01 d5                     # 40100a: xend
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          c7 f8 00 00 00 00            # 401010: xbegin
          f4                           # 401016: hlt
          74 01                        # 401017: jz 40101a
          f4                           # 401019: hlt
          f3 0f ae e0                  # 40101a: ptwrite eax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          74 01                        # 401021: jz 401024
          f4                           # 401023: hlt
          0f 01 c9                     # 401024: mwait
          74 01                        # 401027: jz 40102a
          f4                           # 401029: hlt
          f4                           # 40102a: hlt
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          0f 05                        # 401031: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 00 10                     # fup 401000
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      99 21                        # mode.tsx in a transaction
      3d 04 10                     # fup 401004
      99 20                        # mode.tsx outside any transaction
      3d 0a 10                     # fup 40100a
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 10 10                     # fup 401010
      99 21                        # mode.tsx in a transaction
      3d 10 10                     # fup 401010
      99 22                        # mode.tsx abort
      3d 16 10                     # fup 401016
      2d 17 10                     # tip 401017
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 1a 10                     # fup 40101a
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1a 10                     # fup 40101a
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 21 10                     # fup 401021
      02 e2                        # exstop, FUP follows
      3d 21 10                     # fup 401021
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 24 10                     # fup 401024
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 27 10                     # fup 401027
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 2a 10                     # fup 40102a
      3d 2a 10                     # fup 40102a
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 2b 10 40 00 00 00         # tip.pge 40102b
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 2e 10                     # fup 40102e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 2e 10 40 00 00 00         # fup 40102e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      exstop ipbit=1 ip=0x401000
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      exstop ipbit=1 ip=0x401004
      mode.tsx intx=1 abort=0
      insn ip=0x401004
      mode.tsx intx=0 abort=0
      insn ip=0x40100a
      insn ip=0x40100d
      exstop ipbit=1 ip=0x401010
      mode.tsx intx=1 abort=0
      insn ip=0x401010
      mode.tsx intx=0 abort=1
      async ip=0x401016 to=0x401017 abort=1
      insn ip=0x401017
      exstop ipbit=1 ip=0x40101a
      insn ip=0x40101a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101a
      insn ip=0x40101e
      exstop ipbit=1 ip=0x401021
      exstop ipbit=1 ip=0x401021
      insn ip=0x401021
      exstop ipbit=1 ip=0x401024
      insn ip=0x401024
      mwait hints=0x31 ext=1 ip=0x401027
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401027
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401027
      exstop ipbit=1 ip=0x40102a
      disabled ip=0x40102a
      enabled ip=0x40102b
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102b
      exstop ipbit=1 ip=0x40102e
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102e
      insn ip=0x401031
      disabled

  - id: pairs/exstop-older-after-one
    about: >-
      After an EXSTOP, each kind of transfer, transaction, PTW, power event or PSB+ follows one
      instruction later.
    rules: [FUP-7, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, power, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          90                           # 401005: nop
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          90                           # 401012: nop
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          90                           # 40101d: nop
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          90                           # 401025: nop
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          90                           # 401029: nop
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          90                           # 401030: nop
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          90                           # 401035: nop
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 00 10                     # fup 401000
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 05 10                     # fup 401005
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 12 10                     # fup 401012
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 1d 10                     # fup 40101d
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 25 10                     # fup 401025
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 29 10                     # fup 401029
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 30 10                     # fup 401030
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 35 10                     # fup 401035
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      exstop ipbit=1 ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      exstop ipbit=1 ip=0x401005
      insn ip=0x401005
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      exstop ipbit=1 ip=0x401012
      insn ip=0x401012
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      exstop ipbit=1 ip=0x40101d
      insn ip=0x40101d
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101e
      insn ip=0x401022
      exstop ipbit=1 ip=0x401025
      insn ip=0x401025
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      exstop ipbit=1 ip=0x401029
      insn ip=0x401029
      insn ip=0x40102a
      mwait hints=0x31 ext=1 ip=0x40102d
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40102d
      exstop ipbit=1 ip=0x401030
      insn ip=0x401030
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      exstop ipbit=1 ip=0x401035
      insn ip=0x401035
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/exstop-newer-at-once
    about: After an EXSTOP, a block or each kind of traced event follows at once.
    rules: [FUP-7, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, power, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          48 cf                        # 401003: iretq
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          fb                           # 40100d: sti
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 03 10                     # fup 401003
      2d 06 10                     # tip 401006
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 09 10                     # fup 401009
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 0d 10                     # fup 40100d
      99 05                        # mode.exec 64-bit, IF 1
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      exstop ipbit=1 ip=0x401000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401000
      insn ip=0x401000
      exstop ipbit=1 ip=0x401003
      cfe ipbit=1 type=2 ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      exstop ipbit=1 ip=0x401009
      evd type=0 payload=0x7f1122334402 ip=0x401009
      cfe ipbit=0 type=1 vector=14 ip=0x401009
      async ip=0x401009 to=0x40100a abort=0
      insn ip=0x40100a
      exstop ipbit=1 ip=0x40100d
      mode.exec bits=64 if=1
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: pairs/exstop-newer-after-one
    about: After an EXSTOP, a block or each kind of traced event follows one instruction later.
    rules: [FUP-7, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, power, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          90                           # 401010: nop
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 0b 10                     # fup 40100b
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      02 e2                        # exstop, FUP follows
      3d 10 10                     # fup 401010
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      exstop ipbit=1 ip=0x401000
      insn ip=0x401000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401001
      insn ip=0x401001
      exstop ipbit=1 ip=0x401004
      insn ip=0x401004
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      exstop ipbit=1 ip=0x40100b
      insn ip=0x40100b
      evd type=0 payload=0x7f1122334402 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      exstop ipbit=1 ip=0x401010
      insn ip=0x401010
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/sleep-older-at-once
    about: >-
      After a sleep, each kind of transfer, transaction, PTW, power event or PSB+ follows at once.
    rules: [PWR-1, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, power, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c9                     # 401000: mwait
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 01 c9                     # 401007: mwait
          c7 f8 00 00 00 00            # 40100a: xbegin
          0f 01 d5                     # 401010: xend
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 01 c9                     # 401016: mwait
          c7 f8 00 00 00 00            # 401019: xbegin
          f4                           # 40101f: hlt
          74 01                        # 401020: jz 401023
          f4                           # 401022: hlt
          0f 01 c9                     # 401023: mwait
          f3 0f ae e0                  # 401026: ptwrite eax
          74 01                        # 40102a: jz 40102d
          f4                           # 40102c: hlt
          0f 01 c9                     # 40102d: mwait
          74 01                        # 401030: jz 401033
          f4                           # 401032: hlt
          0f 01 c9                     # 401033: mwait
          0f 01 c9                     # 401036: mwait
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          0f 01 c9                     # 40103c: mwait
          f4                           # 40103f: hlt
          74 01                        # 401040: jz 401043
          f4                           # 401042: hlt
          0f 01 c9                     # 401043: mwait
          74 01                        # 401046: jz 401049
          f4                           # 401048: hlt
          0f 05                        # 401049: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 0a 10                     # fup 40100a
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      99 21                        # mode.tsx in a transaction
      3d 0a 10                     # fup 40100a
      99 20                        # mode.tsx outside any transaction
      3d 10 10                     # fup 401010
      06                           # tnt T
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 19 10                     # fup 401019
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      99 21                        # mode.tsx in a transaction
      3d 19 10                     # fup 401019
      99 22                        # mode.tsx abort
      3d 1f 10                     # fup 40101f
      2d 20 10                     # tip 401020
      06                           # tnt T
      02 c2 51 00 00 00 01 00 00 00  # mwait hints 51, extensions 1
      02 22 00 51                  # pwre state 5, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 30 10                     # fup 401030
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      02 e2                        # exstop, FUP follows
      3d 30 10                     # fup 401030
      06                           # tnt T
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 36 10                     # fup 401036
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 39 10                     # fup 401039
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 c2 51 00 00 00 01 00 00 00  # mwait hints 51, extensions 1
      02 22 00 51                  # pwre state 5, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 3f 10                     # fup 40103f
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      3d 3f 10                     # fup 40103f
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 40 10 40 00 00 00         # tip.pge 401040
      06                           # tnt T
      02 c2 11 00 00 00 01 00 00 00  # mwait hints 11, extensions 1
      02 22 00 11                  # pwre state 1, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 46 10                     # fup 401046
      02 a2 16 01 00 00 00         # pwrx last 1, deepest 6, woken by an interrupt
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 46 10 40 00 00 00         # fup 401046
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401003
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401003
      pwrx last=2 deepest=6 wake=1
      async ip=0x401003 to=0x401004 abort=0
      insn ip=0x401004
      insn ip=0x401007
      mwait hints=0x31 ext=1 ip=0x40100a
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40100a
      pwrx last=3 deepest=6 wake=1
      mode.tsx intx=1 abort=0
      insn ip=0x40100a
      mode.tsx intx=0 abort=0
      insn ip=0x401010
      insn ip=0x401013
      insn ip=0x401016
      mwait hints=0x41 ext=1 ip=0x401019
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x401019
      pwrx last=4 deepest=6 wake=1
      mode.tsx intx=1 abort=0
      insn ip=0x401019
      mode.tsx intx=0 abort=1
      async ip=0x40101f to=0x401020 abort=1
      insn ip=0x401020
      insn ip=0x401023
      mwait hints=0x51 ext=1 ip=0x401026
      pwre hw=0 cstate=5 substate=1
      exstop ipbit=1 ip=0x401026
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401026
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x401026
      insn ip=0x40102a
      insn ip=0x40102d
      mwait hints=0x21 ext=1 ip=0x401030
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401030
      pwrx last=2 deepest=6 wake=1
      exstop ipbit=1 ip=0x401030
      insn ip=0x401030
      insn ip=0x401033
      mwait hints=0x31 ext=1 ip=0x401036
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401036
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401036
      mwait hints=0x41 ext=1 ip=0x401039
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x401039
      pwrx last=4 deepest=6 wake=1
      insn ip=0x401039
      insn ip=0x40103c
      mwait hints=0x51 ext=1 ip=0x40103f
      pwre hw=0 cstate=5 substate=1
      exstop ipbit=1 ip=0x40103f
      pwrx last=5 deepest=6 wake=1
      disabled ip=0x40103f
      enabled ip=0x401040
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401040
      insn ip=0x401043
      mwait hints=0x11 ext=1 ip=0x401046
      pwre hw=0 cstate=1 substate=1
      exstop ipbit=1 ip=0x401046
      pwrx last=1 deepest=6 wake=1
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401046
      insn ip=0x401049
      disabled

  - id: pairs/sleep-older-after-one
    about: >-
      After a sleep, each kind of transfer, transaction, PTW, power event or PSB+ follows one
      instruction later.
    rules: [PWR-1, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, power, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c9                     # 401000: mwait
          90                           # 401003: nop
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 01 c9                     # 401008: mwait
          90                           # 40100b: nop
          c7 f8 00 00 00 00            # 40100c: xbegin
          0f 01 d5                     # 401012: xend
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          0f 01 c9                     # 401018: mwait
          90                           # 40101b: nop
          c7 f8 00 00 00 00            # 40101c: xbegin
          f4                           # 401022: hlt
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          0f 01 c9                     # 401026: mwait
          90                           # 401029: nop
          f3 0f ae e0                  # 40102a: ptwrite eax
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          0f 01 c9                     # 401031: mwait
          90                           # 401034: nop
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          0f 01 c9                     # 401038: mwait
          90                           # 40103b: nop
          0f 01 c9                     # 40103c: mwait
          74 01                        # 40103f: jz 401042
          f4                           # 401041: hlt
          0f 01 c9                     # 401042: mwait
          90                           # 401045: nop
          f4                           # 401046: hlt
          74 01                        # 401047: jz 40104a
          f4                           # 401049: hlt
          0f 01 c9                     # 40104a: mwait
          90                           # 40104d: nop
          74 01                        # 40104e: jz 401051
          f4                           # 401050: hlt
          0f 05                        # 401051: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      06                           # tnt T
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 0b 10                     # fup 40100b
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      99 21                        # mode.tsx in a transaction
      3d 0c 10                     # fup 40100c
      99 20                        # mode.tsx outside any transaction
      3d 12 10                     # fup 401012
      06                           # tnt T
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 1b 10                     # fup 40101b
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      99 21                        # mode.tsx in a transaction
      3d 1c 10                     # fup 40101c
      99 22                        # mode.tsx abort
      3d 22 10                     # fup 401022
      2d 23 10                     # tip 401023
      06                           # tnt T
      02 c2 51 00 00 00 01 00 00 00  # mwait hints 51, extensions 1
      02 22 00 51                  # pwre state 5, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 29 10                     # fup 401029
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 2a 10                     # fup 40102a
      06                           # tnt T
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 34 10                     # fup 401034
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      02 e2                        # exstop, FUP follows
      3d 35 10                     # fup 401035
      06                           # tnt T
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 3b 10                     # fup 40103b
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 3f 10                     # fup 40103f
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 c2 51 00 00 00 01 00 00 00  # mwait hints 51, extensions 1
      02 22 00 51                  # pwre state 5, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 45 10                     # fup 401045
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      3d 46 10                     # fup 401046
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 47 10 40 00 00 00         # tip.pge 401047
      06                           # tnt T
      02 c2 11 00 00 00 01 00 00 00  # mwait hints 11, extensions 1
      02 22 00 11                  # pwre state 1, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 4d 10                     # fup 40104d
      02 a2 16 01 00 00 00         # pwrx last 1, deepest 6, woken by an interrupt
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 4e 10 40 00 00 00         # fup 40104e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401003
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401003
      pwrx last=2 deepest=6 wake=1
      insn ip=0x401003
      async ip=0x401004 to=0x401005 abort=0
      insn ip=0x401005
      insn ip=0x401008
      mwait hints=0x31 ext=1 ip=0x40100b
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40100b
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40100b
      mode.tsx intx=1 abort=0
      insn ip=0x40100c
      mode.tsx intx=0 abort=0
      insn ip=0x401012
      insn ip=0x401015
      insn ip=0x401018
      mwait hints=0x41 ext=1 ip=0x40101b
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x40101b
      pwrx last=4 deepest=6 wake=1
      insn ip=0x40101b
      mode.tsx intx=1 abort=0
      insn ip=0x40101c
      mode.tsx intx=0 abort=1
      async ip=0x401022 to=0x401023 abort=1
      insn ip=0x401023
      insn ip=0x401026
      mwait hints=0x51 ext=1 ip=0x401029
      pwre hw=0 cstate=5 substate=1
      exstop ipbit=1 ip=0x401029
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401029
      insn ip=0x40102a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x40102a
      insn ip=0x40102e
      insn ip=0x401031
      mwait hints=0x21 ext=1 ip=0x401034
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401034
      pwrx last=2 deepest=6 wake=1
      insn ip=0x401034
      exstop ipbit=1 ip=0x401035
      insn ip=0x401035
      insn ip=0x401038
      mwait hints=0x31 ext=1 ip=0x40103b
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40103b
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40103b
      insn ip=0x40103c
      mwait hints=0x41 ext=1 ip=0x40103f
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x40103f
      pwrx last=4 deepest=6 wake=1
      insn ip=0x40103f
      insn ip=0x401042
      mwait hints=0x51 ext=1 ip=0x401045
      pwre hw=0 cstate=5 substate=1
      exstop ipbit=1 ip=0x401045
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401045
      disabled ip=0x401046
      enabled ip=0x401047
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401047
      insn ip=0x40104a
      mwait hints=0x11 ext=1 ip=0x40104d
      pwre hw=0 cstate=1 substate=1
      exstop ipbit=1 ip=0x40104d
      pwrx last=1 deepest=6 wake=1
      insn ip=0x40104d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40104e
      insn ip=0x401051
      disabled

  - id: pairs/sleep-newer-at-once
    about: After a sleep, a block or each kind of traced event follows at once.
    rules: [PWR-1, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, power, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c9                     # 401000: mwait
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 01 c9                     # 401006: mwait
          48 cf                        # 401009: iretq
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
          0f 01 c9                     # 40100f: mwait
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 01 c9                     # 401016: mwait
          fb                           # 401019: sti
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          0f 05                        # 40101d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      06                           # tnt T
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 09 10                     # fup 401009
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 09 10                     # fup 401009
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      02 c2 51 00 00 00 01 00 00 00  # mwait hints 51, extensions 1
      02 22 00 51                  # pwre state 5, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 12 10                     # fup 401012
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      06                           # tnt T
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 19 10                     # fup 401019
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      99 05                        # mode.exec 64-bit, IF 1
      3d 19 10                     # fup 401019
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401003
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401003
      pwrx last=2 deepest=6 wake=1
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      mwait hints=0x41 ext=1 ip=0x401009
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x401009
      pwrx last=4 deepest=6 wake=1
      cfe ipbit=1 type=2 ip=0x401009
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      mwait hints=0x51 ext=1 ip=0x401012
      pwre hw=0 cstate=5 substate=1
      exstop ipbit=1 ip=0x401012
      pwrx last=5 deepest=6 wake=1
      evd type=0 payload=0x7f1122334405 ip=0x401012
      cfe ipbit=0 type=1 vector=14 ip=0x401012
      async ip=0x401012 to=0x401013 abort=0
      insn ip=0x401013
      insn ip=0x401016
      mwait hints=0x21 ext=1 ip=0x401019
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401019
      pwrx last=2 deepest=6 wake=1
      mode.exec bits=64 if=1
      insn ip=0x401019
      insn ip=0x40101a
      insn ip=0x40101d
      disabled

  - id: pairs/sleep-newer-after-one
    about: After a sleep, a block or each kind of traced event follows one instruction later.
    rules: [PWR-1, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, power, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c9                     # 401000: mwait
          90                           # 401003: nop
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 01 c9                     # 401007: mwait
          90                           # 40100a: nop
          48 cf                        # 40100b: iretq
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          0f 01 c9                     # 401011: mwait
          90                           # 401014: nop
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          0f 01 c9                     # 401019: mwait
          90                           # 40101c: nop
          fb                           # 40101d: sti
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          0f 05                        # 401021: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 04 10                     # fup 401004
      06                           # tnt T
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 0a 10                     # fup 40100a
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 0b 10                     # fup 40100b
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      02 c2 51 00 00 00 01 00 00 00  # mwait hints 51, extensions 1
      02 22 00 51                  # pwre state 5, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 14 10                     # fup 401014
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 15 10                     # fup 401015
      2d 16 10                     # tip 401016
      06                           # tnt T
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 1c 10                     # fup 40101c
      02 a2 26 01 00 00 00         # pwrx last 2, deepest 6, woken by an interrupt
      99 05                        # mode.exec 64-bit, IF 1
      3d 1d 10                     # fup 40101d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401003
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401003
      pwrx last=2 deepest=6 wake=1
      insn ip=0x401003
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401004
      insn ip=0x401004
      insn ip=0x401007
      mwait hints=0x41 ext=1 ip=0x40100a
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x40100a
      pwrx last=4 deepest=6 wake=1
      insn ip=0x40100a
      cfe ipbit=1 type=2 ip=0x40100b
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      mwait hints=0x51 ext=1 ip=0x401014
      pwre hw=0 cstate=5 substate=1
      exstop ipbit=1 ip=0x401014
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401014
      evd type=0 payload=0x7f1122334405 ip=0x401015
      cfe ipbit=0 type=1 vector=14 ip=0x401015
      async ip=0x401015 to=0x401016 abort=0
      insn ip=0x401016
      insn ip=0x401019
      mwait hints=0x21 ext=1 ip=0x40101c
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x40101c
      pwrx last=2 deepest=6 wake=1
      insn ip=0x40101c
      mode.exec bits=64 if=1
      insn ip=0x40101d
      insn ip=0x40101e
      insn ip=0x401021
      disabled

  - id: pairs/block-older-at-once
    about: >-
      After a block, each kind of transfer, transaction, PTW, power event or PSB+ follows at once.
    rules: [FUP-8, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, blocks, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          c7 f8 00 00 00 00            # 401004: xbegin
          0f 01 d5                     # 40100a: xend
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          c7 f8 00 00 00 00            # 401010: xbegin
          f4                           # 401016: hlt
          74 01                        # 401017: jz 40101a
          f4                           # 401019: hlt
          f3 0f ae e0                  # 40101a: ptwrite eax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          74 01                        # 401021: jz 401024
          f4                           # 401023: hlt
          0f 01 c9                     # 401024: mwait
          74 01                        # 401027: jz 40102a
          f4                           # 401029: hlt
          f4                           # 40102a: hlt
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          0f 05                        # 401031: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 04 10                     # fup 401004
      99 21                        # mode.tsx in a transaction
      3d 04 10                     # fup 401004
      99 20                        # mode.tsx outside any transaction
      3d 0a 10                     # fup 40100a
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 10 10                     # fup 401010
      99 21                        # mode.tsx in a transaction
      3d 10 10                     # fup 401010
      99 22                        # mode.tsx abort
      3d 16 10                     # fup 401016
      2d 17 10                     # tip 401017
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 04 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 1a 10                     # fup 40101a
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 1a 10                     # fup 40101a
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 06 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 21 10                     # fup 401021
      02 e2                        # exstop, FUP follows
      3d 21 10                     # fup 401021
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 07 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 24 10                     # fup 401024
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 27 10                     # fup 401027
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 09 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 2a 10                     # fup 40102a
      3d 2a 10                     # fup 40102a
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 2b 10 40 00 00 00         # tip.pge 40102b
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 0a 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 2e 10                     # fup 40102e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 2e 10 40 00 00 00         # fup 40102e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401000
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401004
      mode.tsx intx=1 abort=0
      insn ip=0x401004
      mode.tsx intx=0 abort=0
      insn ip=0x40100a
      insn ip=0x40100d
      bip type=4 id=0 payload=0x8470605040302003 ip=0x401010
      mode.tsx intx=1 abort=0
      insn ip=0x401010
      mode.tsx intx=0 abort=1
      async ip=0x401016 to=0x401017 abort=1
      insn ip=0x401017
      bip type=4 id=1 payload=0x8470605040302004 ip=0x40101a
      insn ip=0x40101a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x40101a
      insn ip=0x40101e
      bip type=4 id=0 payload=0x8470605040302006 ip=0x401021
      exstop ipbit=1 ip=0x401021
      insn ip=0x401021
      bip type=4 id=1 payload=0x8470605040302007 ip=0x401024
      insn ip=0x401024
      mwait hints=0x41 ext=1 ip=0x401027
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x401027
      pwrx last=4 deepest=6 wake=1
      insn ip=0x401027
      bip type=4 id=0 payload=0x8470605040302009 ip=0x40102a
      disabled ip=0x40102a
      enabled ip=0x40102b
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102b
      bip type=4 id=1 payload=0x847060504030200a ip=0x40102e
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102e
      insn ip=0x401031
      disabled

  - id: pairs/block-older-after-one
    about: >-
      After a block, each kind of transfer, transaction, PTW, power event or PSB+ follows one
      instruction later.
    rules: [FUP-8, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, blocks, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          90                           # 401005: nop
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          90                           # 401012: nop
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          90                           # 40101d: nop
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          90                           # 401025: nop
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          90                           # 401029: nop
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          90                           # 401030: nop
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          90                           # 401035: nop
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 05 10                     # fup 401005
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 12 10                     # fup 401012
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 04 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 1d 10                     # fup 40101d
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 06 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 25 10                     # fup 401025
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 07 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 29 10                     # fup 401029
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 09 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 30 10                     # fup 401030
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 0a 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 35 10                     # fup 401035
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401005
      insn ip=0x401005
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      bip type=4 id=0 payload=0x8470605040302003 ip=0x401012
      insn ip=0x401012
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      bip type=4 id=1 payload=0x8470605040302004 ip=0x40101d
      insn ip=0x40101d
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x40101e
      insn ip=0x401022
      bip type=4 id=0 payload=0x8470605040302006 ip=0x401025
      insn ip=0x401025
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      bip type=4 id=1 payload=0x8470605040302007 ip=0x401029
      insn ip=0x401029
      insn ip=0x40102a
      mwait hints=0x41 ext=1 ip=0x40102d
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=4 deepest=6 wake=1
      insn ip=0x40102d
      bip type=4 id=0 payload=0x8470605040302009 ip=0x401030
      insn ip=0x401030
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      bip type=4 id=1 payload=0x847060504030200a ip=0x401035
      insn ip=0x401035
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/block-newer-at-once
    about: After a block, a block or each kind of traced event follows at once.
    rules: [FUP-8, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          48 cf                        # 401003: iretq
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          fb                           # 40100d: sti
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 03 10                     # fup 401003
      2d 06 10                     # tip 401006
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 04 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 09 10                     # fup 401009
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 06 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 0d 10                     # fup 40100d
      99 05                        # mode.exec 64-bit, IF 1
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401000
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401000
      insn ip=0x401000
      bip type=4 id=0 payload=0x8470605040302003 ip=0x401003
      cfe ipbit=1 type=2 ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      bip type=4 id=1 payload=0x8470605040302004 ip=0x401009
      evd type=0 payload=0x7f1122334405 ip=0x401009
      cfe ipbit=0 type=1 vector=14 ip=0x401009
      async ip=0x401009 to=0x40100a abort=0
      insn ip=0x40100a
      bip type=4 id=0 payload=0x8470605040302006 ip=0x40100d
      mode.exec bits=64 if=1
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: pairs/block-newer-after-one
    about: After a block, a block or each kind of traced event follows one instruction later.
    rules: [FUP-8, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          90                           # 401010: nop
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 04 10                     # fup 401004
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      0c 04 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 0b 10                     # fup 40100b
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 06 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 10 10                     # fup 401010
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401000
      insn ip=0x401000
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401001
      insn ip=0x401001
      bip type=4 id=0 payload=0x8470605040302003 ip=0x401004
      insn ip=0x401004
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      bip type=4 id=1 payload=0x8470605040302004 ip=0x40100b
      insn ip=0x40100b
      evd type=0 payload=0x7f1122334405 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      bip type=4 id=0 payload=0x8470605040302006 ip=0x401010
      insn ip=0x401010
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/iret-older-at-once
    about: >-
      After an IRET with a CFE, each kind of transfer, transaction, PTW, power event or PSB+
      follows at once.
    rules: [FUP-9, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          48 cf                        # 401000: iretq
          f4                           # 401002: hlt
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          c7 f8 00 00 00 00            # 40100a: xbegin
          0f 01 d5                     # 401010: xend
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          48 cf                        # 401016: iretq
          f4                           # 401018: hlt
          c7 f8 00 00 00 00            # 401019: xbegin
          f4                           # 40101f: hlt
          74 01                        # 401020: jz 401023
          f4                           # 401022: hlt
          48 cf                        # 401023: iretq
          f4                           # 401025: hlt
          f3 0f ae e0                  # 401026: ptwrite eax
          74 01                        # 40102a: jz 40102d
          f4                           # 40102c: hlt
          48 cf                        # 40102d: iretq
          f4                           # 40102f: hlt
          74 01                        # 401030: jz 401033
          f4                           # 401032: hlt
          48 cf                        # 401033: iretq
          f4                           # 401035: hlt
          0f 01 c9                     # 401036: mwait
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          48 cf                        # 40103c: iretq
          f4                           # 40103e: hlt
          f4                           # 40103f: hlt
          74 01                        # 401040: jz 401043
          f4                           # 401042: hlt
          48 cf                        # 401043: iretq
          f4                           # 401045: hlt
          74 01                        # 401046: jz 401049
          f4                           # 401048: hlt
          0f 05                        # 401049: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 00 10                     # fup 401000
      2d 03 10                     # tip 401003
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 0a 10                     # tip 40100a
      99 21                        # mode.tsx in a transaction
      3d 0a 10                     # fup 40100a
      99 20                        # mode.tsx outside any transaction
      3d 10 10                     # fup 401010
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 16 10                     # fup 401016
      2d 19 10                     # tip 401019
      99 21                        # mode.tsx in a transaction
      3d 19 10                     # fup 401019
      99 22                        # mode.tsx abort
      3d 1f 10                     # fup 40101f
      2d 20 10                     # tip 401020
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 23 10                     # fup 401023
      2d 26 10                     # tip 401026
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 2d 10                     # fup 40102d
      2d 30 10                     # tip 401030
      02 e2                        # exstop, FUP follows
      3d 30 10                     # fup 401030
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 33 10                     # fup 401033
      2d 36 10                     # tip 401036
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 39 10                     # fup 401039
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 3c 10                     # fup 40103c
      2d 3f 10                     # tip 40103f
      3d 3f 10                     # fup 40103f
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 40 10 40 00 00 00         # tip.pge 401040
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 43 10                     # fup 401043
      2d 46 10                     # tip 401046
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 46 10 40 00 00 00         # fup 401046
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      cfe ipbit=1 type=2 ip=0x401000
      insn ip=0x401000
      async ip=0x401003 to=0x401004 abort=0
      insn ip=0x401004
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x40100a
      mode.tsx intx=0 abort=0
      insn ip=0x401010
      insn ip=0x401013
      cfe ipbit=1 type=2 ip=0x401016
      insn ip=0x401016
      mode.tsx intx=1 abort=0
      insn ip=0x401019
      mode.tsx intx=0 abort=1
      async ip=0x40101f to=0x401020 abort=1
      insn ip=0x401020
      cfe ipbit=1 type=2 ip=0x401023
      insn ip=0x401023
      insn ip=0x401026
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401026
      insn ip=0x40102a
      cfe ipbit=1 type=2 ip=0x40102d
      insn ip=0x40102d
      exstop ipbit=1 ip=0x401030
      insn ip=0x401030
      cfe ipbit=1 type=2 ip=0x401033
      insn ip=0x401033
      insn ip=0x401036
      mwait hints=0x31 ext=1 ip=0x401039
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401039
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401039
      cfe ipbit=1 type=2 ip=0x40103c
      insn ip=0x40103c
      disabled ip=0x40103f
      enabled ip=0x401040
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401040
      cfe ipbit=1 type=2 ip=0x401043
      insn ip=0x401043
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401046
      insn ip=0x401049
      disabled

  - id: pairs/iret-older-after-one
    about: >-
      After an IRET with a CFE, each kind of transfer, transaction, PTW, power event or PSB+
      follows one instruction later.
    rules: [FUP-9, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          48 cf                        # 401000: iretq
          f4                           # 401002: hlt
          90                           # 401003: nop
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          48 cf                        # 401008: iretq
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          c7 f8 00 00 00 00            # 40100c: xbegin
          0f 01 d5                     # 401012: xend
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          48 cf                        # 401018: iretq
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          c7 f8 00 00 00 00            # 40101c: xbegin
          f4                           # 401022: hlt
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          48 cf                        # 401026: iretq
          f4                           # 401028: hlt
          90                           # 401029: nop
          f3 0f ae e0                  # 40102a: ptwrite eax
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          48 cf                        # 401031: iretq
          f4                           # 401033: hlt
          90                           # 401034: nop
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          48 cf                        # 401038: iretq
          f4                           # 40103a: hlt
          90                           # 40103b: nop
          0f 01 c9                     # 40103c: mwait
          74 01                        # 40103f: jz 401042
          f4                           # 401041: hlt
          48 cf                        # 401042: iretq
          f4                           # 401044: hlt
          90                           # 401045: nop
          f4                           # 401046: hlt
          74 01                        # 401047: jz 40104a
          f4                           # 401049: hlt
          48 cf                        # 40104a: iretq
          f4                           # 40104c: hlt
          90                           # 40104d: nop
          74 01                        # 40104e: jz 401051
          f4                           # 401050: hlt
          0f 05                        # 401051: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 00 10                     # fup 401000
      2d 03 10                     # tip 401003
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 08 10                     # fup 401008
      2d 0b 10                     # tip 40100b
      99 21                        # mode.tsx in a transaction
      3d 0c 10                     # fup 40100c
      99 20                        # mode.tsx outside any transaction
      3d 12 10                     # fup 401012
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 18 10                     # fup 401018
      2d 1b 10                     # tip 40101b
      99 21                        # mode.tsx in a transaction
      3d 1c 10                     # fup 40101c
      99 22                        # mode.tsx abort
      3d 22 10                     # fup 401022
      2d 23 10                     # tip 401023
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 26 10                     # fup 401026
      2d 29 10                     # tip 401029
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 2a 10                     # fup 40102a
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 31 10                     # fup 401031
      2d 34 10                     # tip 401034
      02 e2                        # exstop, FUP follows
      3d 35 10                     # fup 401035
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 38 10                     # fup 401038
      2d 3b 10                     # tip 40103b
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 3f 10                     # fup 40103f
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 42 10                     # fup 401042
      2d 45 10                     # tip 401045
      3d 46 10                     # fup 401046
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 47 10 40 00 00 00         # tip.pge 401047
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 4a 10                     # fup 40104a
      2d 4d 10                     # tip 40104d
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 4e 10 40 00 00 00         # fup 40104e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      cfe ipbit=1 type=2 ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      async ip=0x401004 to=0x401005 abort=0
      insn ip=0x401005
      cfe ipbit=1 type=2 ip=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      mode.tsx intx=1 abort=0
      insn ip=0x40100c
      mode.tsx intx=0 abort=0
      insn ip=0x401012
      insn ip=0x401015
      cfe ipbit=1 type=2 ip=0x401018
      insn ip=0x401018
      insn ip=0x40101b
      mode.tsx intx=1 abort=0
      insn ip=0x40101c
      mode.tsx intx=0 abort=1
      async ip=0x401022 to=0x401023 abort=1
      insn ip=0x401023
      cfe ipbit=1 type=2 ip=0x401026
      insn ip=0x401026
      insn ip=0x401029
      insn ip=0x40102a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40102a
      insn ip=0x40102e
      cfe ipbit=1 type=2 ip=0x401031
      insn ip=0x401031
      insn ip=0x401034
      exstop ipbit=1 ip=0x401035
      insn ip=0x401035
      cfe ipbit=1 type=2 ip=0x401038
      insn ip=0x401038
      insn ip=0x40103b
      insn ip=0x40103c
      mwait hints=0x31 ext=1 ip=0x40103f
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40103f
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40103f
      cfe ipbit=1 type=2 ip=0x401042
      insn ip=0x401042
      insn ip=0x401045
      disabled ip=0x401046
      enabled ip=0x401047
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401047
      cfe ipbit=1 type=2 ip=0x40104a
      insn ip=0x40104a
      insn ip=0x40104d
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40104e
      insn ip=0x401051
      disabled

  - id: pairs/iret-newer-at-once
    about: After an IRET with a CFE, a block or each kind of traced event follows at once.
    rules: [FUP-9, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          48 cf                        # 401000: iretq
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          48 cf                        # 401006: iretq
          f4                           # 401008: hlt
          48 cf                        # 401009: iretq
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
          48 cf                        # 40100f: iretq
          f4                           # 401011: hlt
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          48 cf                        # 401016: iretq
          f4                           # 401018: hlt
          fb                           # 401019: sti
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          0f 05                        # 40101d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 00 10                     # fup 401000
      2d 03 10                     # tip 401003
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 06 10                     # fup 401006
      2d 09 10                     # tip 401009
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 09 10                     # fup 401009
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 0f 10                     # fup 40100f
      2d 12 10                     # tip 401012
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 16 10                     # fup 401016
      2d 19 10                     # tip 401019
      99 05                        # mode.exec 64-bit, IF 1
      3d 19 10                     # fup 401019
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      cfe ipbit=1 type=2 ip=0x401000
      insn ip=0x401000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401003
      insn ip=0x401003
      cfe ipbit=1 type=2 ip=0x401006
      insn ip=0x401006
      cfe ipbit=1 type=2 ip=0x401009
      insn ip=0x401009
      insn ip=0x40100c
      cfe ipbit=1 type=2 ip=0x40100f
      insn ip=0x40100f
      evd type=0 payload=0x7f1122334402 ip=0x401012
      cfe ipbit=0 type=1 vector=14 ip=0x401012
      async ip=0x401012 to=0x401013 abort=0
      insn ip=0x401013
      cfe ipbit=1 type=2 ip=0x401016
      insn ip=0x401016
      mode.exec bits=64 if=1
      insn ip=0x401019
      insn ip=0x40101a
      insn ip=0x40101d
      disabled

  - id: pairs/iret-newer-after-one
    about: >-
      After an IRET with a CFE, a block or each kind of traced event follows one instruction
      later.
    rules: [FUP-9, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          48 cf                        # 401000: iretq
          f4                           # 401002: hlt
          90                           # 401003: nop
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          90                           # 40100a: nop
          48 cf                        # 40100b: iretq
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          48 cf                        # 401011: iretq
          f4                           # 401013: hlt
          90                           # 401014: nop
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          48 cf                        # 401019: iretq
          f4                           # 40101b: hlt
          90                           # 40101c: nop
          fb                           # 40101d: sti
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          0f 05                        # 401021: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 00 10                     # fup 401000
      2d 03 10                     # tip 401003
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 04 10                     # fup 401004
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 0a 10                     # tip 40100a
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 0b 10                     # fup 40100b
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 11 10                     # fup 401011
      2d 14 10                     # tip 401014
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 15 10                     # fup 401015
      2d 16 10                     # tip 401016
      06                           # tnt T
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 19 10                     # fup 401019
      2d 1c 10                     # tip 40101c
      99 05                        # mode.exec 64-bit, IF 1
      3d 1d 10                     # fup 40101d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      cfe ipbit=1 type=2 ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401004
      insn ip=0x401004
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      cfe ipbit=1 type=2 ip=0x40100b
      insn ip=0x40100b
      insn ip=0x40100e
      cfe ipbit=1 type=2 ip=0x401011
      insn ip=0x401011
      insn ip=0x401014
      evd type=0 payload=0x7f1122334402 ip=0x401015
      cfe ipbit=0 type=1 vector=14 ip=0x401015
      async ip=0x401015 to=0x401016 abort=0
      insn ip=0x401016
      cfe ipbit=1 type=2 ip=0x401019
      insn ip=0x401019
      insn ip=0x40101c
      mode.exec bits=64 if=1
      insn ip=0x40101d
      insn ip=0x40101e
      insn ip=0x401021
      disabled

  - id: pairs/fault-older-at-once
    about: >-
      After a fault with an EVD and a CFE, each kind of transfer, transaction, PTW, power event or
      PSB+ follows at once.
    rules: [FUP-10, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          f4                           # 401005: hlt
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          f4                           # 401012: hlt
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          f4                           # 40101d: hlt
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          f4                           # 401025: hlt
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f4                           # 401029: hlt
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          f4                           # 401030: hlt
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          f4                           # 401035: hlt
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      02 53 00 03 44 33 22 11 7f 00 00  # evd fault address 7f1122334403
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      02 53 00 04 44 33 22 11 7f 00 00  # evd fault address 7f1122334404
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 1d 10                     # fup 40101d
      2d 1e 10                     # tip 40101e
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      02 53 00 06 44 33 22 11 7f 00 00  # evd fault address 7f1122334406
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 25 10                     # fup 401025
      2d 26 10                     # tip 401026
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      02 53 00 07 44 33 22 11 7f 00 00  # evd fault address 7f1122334407
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 29 10                     # fup 401029
      2d 2a 10                     # tip 40102a
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 53 00 09 44 33 22 11 7f 00 00  # evd fault address 7f1122334409
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 30 10                     # fup 401030
      2d 31 10                     # tip 401031
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      02 53 00 0a 44 33 22 11 7f 00 00  # evd fault address 7f112233440a
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 35 10                     # fup 401035
      2d 36 10                     # tip 401036
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      evd type=0 payload=0x7f1122334401 ip=0x401000
      cfe ipbit=0 type=1 vector=14 ip=0x401000
      async ip=0x401000 to=0x401001 abort=0
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      evd type=0 payload=0x7f1122334402 ip=0x401005
      cfe ipbit=0 type=1 vector=14 ip=0x401005
      async ip=0x401005 to=0x401006 abort=0
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      evd type=0 payload=0x7f1122334403 ip=0x401012
      cfe ipbit=0 type=1 vector=14 ip=0x401012
      async ip=0x401012 to=0x401013 abort=0
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      evd type=0 payload=0x7f1122334404 ip=0x40101d
      cfe ipbit=0 type=1 vector=14 ip=0x40101d
      async ip=0x40101d to=0x40101e abort=0
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x40101e
      insn ip=0x401022
      evd type=0 payload=0x7f1122334406 ip=0x401025
      cfe ipbit=0 type=1 vector=14 ip=0x401025
      async ip=0x401025 to=0x401026 abort=0
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      evd type=0 payload=0x7f1122334407 ip=0x401029
      cfe ipbit=0 type=1 vector=14 ip=0x401029
      async ip=0x401029 to=0x40102a abort=0
      insn ip=0x40102a
      mwait hints=0x41 ext=1 ip=0x40102d
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=4 deepest=6 wake=1
      insn ip=0x40102d
      evd type=0 payload=0x7f1122334409 ip=0x401030
      cfe ipbit=0 type=1 vector=14 ip=0x401030
      async ip=0x401030 to=0x401031 abort=0
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      evd type=0 payload=0x7f112233440a ip=0x401035
      cfe ipbit=0 type=1 vector=14 ip=0x401035
      async ip=0x401035 to=0x401036 abort=0
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/fault-older-after-one
    about: >-
      After a fault with an EVD and a CFE, each kind of transfer, transaction, PTW, power event or
      PSB+ follows one instruction later.
    rules: [FUP-10, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          90                           # 401001: nop
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          f4                           # 401006: hlt
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          0f 01 d5                     # 40100e: xend
          74 01                        # 401011: jz 401014
          f4                           # 401013: hlt
          f4                           # 401014: hlt
          90                           # 401015: nop
          c7 f8 00 00 00 00            # 401016: xbegin
          f4                           # 40101c: hlt
          74 01                        # 40101d: jz 401020
          f4                           # 40101f: hlt
          f4                           # 401020: hlt
          90                           # 401021: nop
          f3 0f ae e0                  # 401022: ptwrite eax
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f4                           # 401029: hlt
          90                           # 40102a: nop
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          f4                           # 40102e: hlt
          90                           # 40102f: nop
          0f 01 c9                     # 401030: mwait
          74 01                        # 401033: jz 401036
          f4                           # 401035: hlt
          f4                           # 401036: hlt
          90                           # 401037: nop
          f4                           # 401038: hlt
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          f4                           # 40103c: hlt
          90                           # 40103d: nop
          74 01                        # 40103e: jz 401041
          f4                           # 401040: hlt
          0f 05                        # 401041: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      06                           # tnt T
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      06                           # tnt T
      02 53 00 03 44 33 22 11 7f 00 00  # evd fault address 7f1122334403
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 14 10                     # fup 401014
      2d 15 10                     # tip 401015
      99 21                        # mode.tsx in a transaction
      3d 16 10                     # fup 401016
      99 22                        # mode.tsx abort
      3d 1c 10                     # fup 40101c
      2d 1d 10                     # tip 40101d
      06                           # tnt T
      02 53 00 04 44 33 22 11 7f 00 00  # evd fault address 7f1122334404
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 20 10                     # fup 401020
      2d 21 10                     # tip 401021
      02 92 05 c3 b2 a1            # ptw a1b2c305, FUP follows
      3d 22 10                     # fup 401022
      06                           # tnt T
      02 53 00 06 44 33 22 11 7f 00 00  # evd fault address 7f1122334406
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 29 10                     # fup 401029
      2d 2a 10                     # tip 40102a
      02 e2                        # exstop, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      02 53 00 07 44 33 22 11 7f 00 00  # evd fault address 7f1122334407
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 2e 10                     # fup 40102e
      2d 2f 10                     # tip 40102f
      02 c2 41 00 00 00 01 00 00 00  # mwait hints 41, extensions 1
      02 22 00 41                  # pwre state 4, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 33 10                     # fup 401033
      02 a2 46 01 00 00 00         # pwrx last 4, deepest 6, woken by an interrupt
      06                           # tnt T
      02 53 00 09 44 33 22 11 7f 00 00  # evd fault address 7f1122334409
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 36 10                     # fup 401036
      2d 37 10                     # tip 401037
      3d 38 10                     # fup 401038
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 39 10 40 00 00 00         # tip.pge 401039
      06                           # tnt T
      02 53 00 0a 44 33 22 11 7f 00 00  # evd fault address 7f112233440a
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 3c 10                     # fup 40103c
      2d 3d 10                     # tip 40103d
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 3e 10 40 00 00 00         # fup 40103e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      evd type=0 payload=0x7f1122334401 ip=0x401000
      cfe ipbit=0 type=1 vector=14 ip=0x401000
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      async ip=0x401002 to=0x401003 abort=0
      insn ip=0x401003
      evd type=0 payload=0x7f1122334402 ip=0x401006
      cfe ipbit=0 type=1 vector=14 ip=0x401006
      async ip=0x401006 to=0x401007 abort=0
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      evd type=0 payload=0x7f1122334403 ip=0x401014
      cfe ipbit=0 type=1 vector=14 ip=0x401014
      async ip=0x401014 to=0x401015 abort=0
      insn ip=0x401015
      mode.tsx intx=1 abort=0
      insn ip=0x401016
      mode.tsx intx=0 abort=1
      async ip=0x40101c to=0x40101d abort=1
      insn ip=0x40101d
      evd type=0 payload=0x7f1122334404 ip=0x401020
      cfe ipbit=0 type=1 vector=14 ip=0x401020
      async ip=0x401020 to=0x401021 abort=0
      insn ip=0x401021
      insn ip=0x401022
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c305 ip=0x401022
      insn ip=0x401026
      evd type=0 payload=0x7f1122334406 ip=0x401029
      cfe ipbit=0 type=1 vector=14 ip=0x401029
      async ip=0x401029 to=0x40102a abort=0
      insn ip=0x40102a
      exstop ipbit=1 ip=0x40102b
      insn ip=0x40102b
      evd type=0 payload=0x7f1122334407 ip=0x40102e
      cfe ipbit=0 type=1 vector=14 ip=0x40102e
      async ip=0x40102e to=0x40102f abort=0
      insn ip=0x40102f
      insn ip=0x401030
      mwait hints=0x41 ext=1 ip=0x401033
      pwre hw=0 cstate=4 substate=1
      exstop ipbit=1 ip=0x401033
      pwrx last=4 deepest=6 wake=1
      insn ip=0x401033
      evd type=0 payload=0x7f1122334409 ip=0x401036
      cfe ipbit=0 type=1 vector=14 ip=0x401036
      async ip=0x401036 to=0x401037 abort=0
      insn ip=0x401037
      disabled ip=0x401038
      enabled ip=0x401039
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401039
      evd type=0 payload=0x7f112233440a ip=0x40103c
      cfe ipbit=0 type=1 vector=14 ip=0x40103c
      async ip=0x40103c to=0x40103d abort=0
      insn ip=0x40103d
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40103e
      insn ip=0x401041
      disabled

  - id: pairs/fault-newer-at-once
    about: >-
      After a fault with an EVD and a CFE, a block or each kind of traced event follows at once.
    rules: [FUP-10, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          f4                           # 401004: hlt
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          f4                           # 40100b: hlt
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          f4                           # 401010: hlt
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 53 00 03 44 33 22 11 7f 00 00  # evd fault address 7f1122334403
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 04 10                     # fup 401004
      2d 05 10                     # tip 401005
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      02 53 00 04 44 33 22 11 7f 00 00  # evd fault address 7f1122334404
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0b 10                     # fup 40100b
      2d 0c 10                     # tip 40100c
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      02 53 00 06 44 33 22 11 7f 00 00  # evd fault address 7f1122334406
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 10 10                     # fup 401010
      2d 11 10                     # tip 401011
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      evd type=0 payload=0x7f1122334401 ip=0x401000
      cfe ipbit=0 type=1 vector=14 ip=0x401000
      async ip=0x401000 to=0x401001 abort=0
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401001
      insn ip=0x401001
      evd type=0 payload=0x7f1122334403 ip=0x401004
      cfe ipbit=0 type=1 vector=14 ip=0x401004
      async ip=0x401004 to=0x401005 abort=0
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      evd type=0 payload=0x7f1122334404 ip=0x40100b
      cfe ipbit=0 type=1 vector=14 ip=0x40100b
      async ip=0x40100b to=0x40100c abort=0
      evd type=0 payload=0x7f1122334405 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      evd type=0 payload=0x7f1122334406 ip=0x401010
      cfe ipbit=0 type=1 vector=14 ip=0x401010
      async ip=0x401010 to=0x401011 abort=0
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/fault-newer-after-one
    about: >-
      After a fault with an EVD and a CFE, a block or each kind of traced event follows one
      instruction later.
    rules: [FUP-10, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          90                           # 401001: nop
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          f4                           # 401005: hlt
          90                           # 401006: nop
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          f4                           # 401013: hlt
          90                           # 401014: nop
          fb                           # 401015: sti
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 01 44 33 22 11 7f 00 00  # evd fault address 7f1122334401
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      02 63 04                     # bbp type 4, 8-byte items
      14 02 20 30 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 02 10                     # fup 401002
      06                           # tnt T
      02 53 00 03 44 33 22 11 7f 00 00  # evd fault address 7f1122334403
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 05 10                     # fup 401005
      2d 06 10                     # tip 401006
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      02 53 00 04 44 33 22 11 7f 00 00  # evd fault address 7f1122334404
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0d 10                     # fup 40100d
      2d 0e 10                     # tip 40100e
      02 53 00 05 44 33 22 11 7f 00 00  # evd fault address 7f1122334405
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      06                           # tnt T
      02 53 00 06 44 33 22 11 7f 00 00  # evd fault address 7f1122334406
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 13 10                     # fup 401013
      2d 14 10                     # tip 401014
      99 05                        # mode.exec 64-bit, IF 1
      3d 15 10                     # fup 401015
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      evd type=0 payload=0x7f1122334401 ip=0x401000
      cfe ipbit=0 type=1 vector=14 ip=0x401000
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      bip type=4 id=2 payload=0x8470605040302002 ip=0x401002
      insn ip=0x401002
      evd type=0 payload=0x7f1122334403 ip=0x401005
      cfe ipbit=0 type=1 vector=14 ip=0x401005
      async ip=0x401005 to=0x401006 abort=0
      insn ip=0x401006
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      evd type=0 payload=0x7f1122334404 ip=0x40100d
      cfe ipbit=0 type=1 vector=14 ip=0x40100d
      async ip=0x40100d to=0x40100e abort=0
      insn ip=0x40100e
      evd type=0 payload=0x7f1122334405 ip=0x40100f
      cfe ipbit=0 type=1 vector=14 ip=0x40100f
      async ip=0x40100f to=0x401010 abort=0
      insn ip=0x401010
      evd type=0 payload=0x7f1122334406 ip=0x401013
      cfe ipbit=0 type=1 vector=14 ip=0x401013
      async ip=0x401013 to=0x401014 abort=0
      insn ip=0x401014
      mode.exec bits=64 if=1
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x401019
      disabled

  - id: pairs/interrupt-flag-older-at-once
    about: >-
      After a change of IF, each kind of transfer, transaction, PTW, power event or PSB+ follows
      at once.
    rules: [FUP-11, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          fb                           # 401000: sti
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          fa                           # 401005: cli
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          fb                           # 401012: sti
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          fa                           # 40101d: cli
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          fb                           # 401025: sti
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          fa                           # 401029: cli
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          fb                           # 401030: sti
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          fa                           # 401035: cli
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 05                        # mode.exec 64-bit, IF 1
      3d 00 10                     # fup 401000
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 05 10                     # fup 401005
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 12 10                     # fup 401012
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 1d 10                     # fup 40101d
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 25 10                     # fup 401025
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 29 10                     # fup 401029
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 30 10                     # fup 401030
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 05                        # mode.exec 64-bit, IF 1
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 35 10                     # fup 401035
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=1
      insn ip=0x401000
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      mode.exec bits=64 if=0
      insn ip=0x401005
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      mode.exec bits=64 if=1
      insn ip=0x401012
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      mode.exec bits=64 if=0
      insn ip=0x40101d
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101e
      insn ip=0x401022
      mode.exec bits=64 if=1
      insn ip=0x401025
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      mode.exec bits=64 if=0
      insn ip=0x401029
      insn ip=0x40102a
      mwait hints=0x31 ext=1 ip=0x40102d
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40102d
      mode.exec bits=64 if=1
      insn ip=0x401030
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      mode.exec bits=64 if=0
      insn ip=0x401035
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/interrupt-flag-older-after-one
    about: >-
      After a change of IF, each kind of transfer, transaction, PTW, power event or PSB+ follows
      one instruction later.
    rules: [FUP-11, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          fb                           # 401000: sti
          90                           # 401001: nop
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          fa                           # 401006: cli
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          0f 01 d5                     # 40100e: xend
          74 01                        # 401011: jz 401014
          f4                           # 401013: hlt
          fb                           # 401014: sti
          90                           # 401015: nop
          c7 f8 00 00 00 00            # 401016: xbegin
          f4                           # 40101c: hlt
          74 01                        # 40101d: jz 401020
          f4                           # 40101f: hlt
          fa                           # 401020: cli
          90                           # 401021: nop
          f3 0f ae e0                  # 401022: ptwrite eax
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          fb                           # 401029: sti
          90                           # 40102a: nop
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          fa                           # 40102e: cli
          90                           # 40102f: nop
          0f 01 c9                     # 401030: mwait
          74 01                        # 401033: jz 401036
          f4                           # 401035: hlt
          fb                           # 401036: sti
          90                           # 401037: nop
          f4                           # 401038: hlt
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          fa                           # 40103c: cli
          90                           # 40103d: nop
          74 01                        # 40103e: jz 401041
          f4                           # 401040: hlt
          0f 05                        # 401041: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 05                        # mode.exec 64-bit, IF 1
      3d 00 10                     # fup 401000
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 06 10                     # fup 401006
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 14 10                     # fup 401014
      99 21                        # mode.tsx in a transaction
      3d 16 10                     # fup 401016
      99 22                        # mode.tsx abort
      3d 1c 10                     # fup 40101c
      2d 1d 10                     # tip 40101d
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 20 10                     # fup 401020
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 22 10                     # fup 401022
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 29 10                     # fup 401029
      02 e2                        # exstop, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 2e 10                     # fup 40102e
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 33 10                     # fup 401033
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 36 10                     # fup 401036
      3d 38 10                     # fup 401038
      01                           # tip.pgd, no address
      99 05                        # mode.exec 64-bit, IF 1
      71 39 10 40 00 00 00         # tip.pge 401039
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 3c 10                     # fup 40103c
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 3e 10 40 00 00 00         # fup 40103e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=1
      insn ip=0x401000
      insn ip=0x401001
      async ip=0x401002 to=0x401003 abort=0
      insn ip=0x401003
      mode.exec bits=64 if=0
      insn ip=0x401006
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      mode.exec bits=64 if=1
      insn ip=0x401014
      insn ip=0x401015
      mode.tsx intx=1 abort=0
      insn ip=0x401016
      mode.tsx intx=0 abort=1
      async ip=0x40101c to=0x40101d abort=1
      insn ip=0x40101d
      mode.exec bits=64 if=0
      insn ip=0x401020
      insn ip=0x401021
      insn ip=0x401022
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401022
      insn ip=0x401026
      mode.exec bits=64 if=1
      insn ip=0x401029
      insn ip=0x40102a
      exstop ipbit=1 ip=0x40102b
      insn ip=0x40102b
      mode.exec bits=64 if=0
      insn ip=0x40102e
      insn ip=0x40102f
      insn ip=0x401030
      mwait hints=0x31 ext=1 ip=0x401033
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401033
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401033
      mode.exec bits=64 if=1
      insn ip=0x401036
      insn ip=0x401037
      disabled ip=0x401038
      enabled ip=0x401039
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401039
      mode.exec bits=64 if=0
      insn ip=0x40103c
      insn ip=0x40103d
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40103e
      insn ip=0x401041
      disabled

  - id: pairs/interrupt-flag-newer-at-once
    about: After a change of IF, a block or each kind of traced event follows at once.
    rules: [FUP-11, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          fb                           # 401000: sti
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          fa                           # 401004: cli
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          fb                           # 40100b: sti
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          fa                           # 401010: cli
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 05                        # mode.exec 64-bit, IF 1
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 04 10                     # fup 401004
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 0b 10                     # fup 40100b
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 10 10                     # fup 401010
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=1
      insn ip=0x401000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401001
      insn ip=0x401001
      mode.exec bits=64 if=0
      insn ip=0x401004
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      mode.exec bits=64 if=1
      insn ip=0x40100b
      evd type=0 payload=0x7f1122334402 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      mode.exec bits=64 if=0
      insn ip=0x401010
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/interrupt-flag-newer-after-one
    about: >-
      After a change of IF, a block or each kind of traced event follows one instruction later.
    rules: [FUP-11, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          fb                           # 401000: sti
          90                           # 401001: nop
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          fa                           # 401005: cli
          90                           # 401006: nop
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          fb                           # 40100d: sti
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          fa                           # 401013: cli
          90                           # 401014: nop
          fb                           # 401015: sti
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 05                        # mode.exec 64-bit, IF 1
      3d 00 10                     # fup 401000
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 02 10                     # fup 401002
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 05 10                     # fup 401005
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      99 05                        # mode.exec 64-bit, IF 1
      3d 0d 10                     # fup 40100d
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      3d 13 10                     # fup 401013
      99 05                        # mode.exec 64-bit, IF 1
      3d 15 10                     # fup 401015
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=1
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401002
      insn ip=0x401002
      mode.exec bits=64 if=0
      insn ip=0x401005
      insn ip=0x401006
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      mode.exec bits=64 if=1
      insn ip=0x40100d
      insn ip=0x40100e
      evd type=0 payload=0x7f1122334402 ip=0x40100f
      cfe ipbit=0 type=1 vector=14 ip=0x40100f
      async ip=0x40100f to=0x401010 abort=0
      insn ip=0x401010
      mode.exec bits=64 if=0
      insn ip=0x401013
      insn ip=0x401014
      mode.exec bits=64 if=1
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x401019
      disabled

  - id: pairs/disable-older-at-once
    about: >-
      After a spell with tracing disabled, each kind of transfer, transaction, PTW, power event or
      PSB+ follows at once.
    rules: [EN-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          f4                           # 401005: hlt
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          f4                           # 401012: hlt
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          f4                           # 40101d: hlt
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          f4                           # 401025: hlt
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f4                           # 401029: hlt
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          f4                           # 401030: hlt
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          f4                           # 401035: hlt
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 01 10 40 00 00 00         # tip.pge 401001
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      3d 05 10                     # fup 401005
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      3d 12 10                     # fup 401012
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 13 10 40 00 00 00         # tip.pge 401013
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      3d 1d 10                     # fup 40101d
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 1e 10 40 00 00 00         # tip.pge 40101e
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      3d 25 10                     # fup 401025
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 26 10 40 00 00 00         # tip.pge 401026
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      3d 29 10                     # fup 401029
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 2a 10 40 00 00 00         # tip.pge 40102a
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      3d 30 10                     # fup 401030
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 31 10 40 00 00 00         # tip.pge 401031
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      3d 35 10                     # fup 401035
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 36 10 40 00 00 00         # tip.pge 401036
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      disabled ip=0x401000
      enabled ip=0x401001
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      disabled ip=0x401005
      enabled ip=0x401006
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      disabled ip=0x401012
      enabled ip=0x401013
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      disabled ip=0x40101d
      enabled ip=0x40101e
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101e
      insn ip=0x401022
      disabled ip=0x401025
      enabled ip=0x401026
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      disabled ip=0x401029
      enabled ip=0x40102a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102a
      mwait hints=0x31 ext=1 ip=0x40102d
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40102d
      disabled ip=0x401030
      enabled ip=0x401031
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      disabled ip=0x401035
      enabled ip=0x401036
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/disable-older-after-one
    about: >-
      After a spell with tracing disabled, each kind of transfer, transaction, PTW, power event or
      PSB+ follows one instruction later.
    rules: [EN-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          90                           # 401001: nop
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          f4                           # 401006: hlt
          90                           # 401007: nop
          c7 f8 00 00 00 00            # 401008: xbegin
          0f 01 d5                     # 40100e: xend
          74 01                        # 401011: jz 401014
          f4                           # 401013: hlt
          f4                           # 401014: hlt
          90                           # 401015: nop
          c7 f8 00 00 00 00            # 401016: xbegin
          f4                           # 40101c: hlt
          74 01                        # 40101d: jz 401020
          f4                           # 40101f: hlt
          f4                           # 401020: hlt
          90                           # 401021: nop
          f3 0f ae e0                  # 401022: ptwrite eax
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          f4                           # 401029: hlt
          90                           # 40102a: nop
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          f4                           # 40102e: hlt
          90                           # 40102f: nop
          0f 01 c9                     # 401030: mwait
          74 01                        # 401033: jz 401036
          f4                           # 401035: hlt
          f4                           # 401036: hlt
          90                           # 401037: nop
          f4                           # 401038: hlt
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          f4                           # 40103c: hlt
          90                           # 40103d: nop
          74 01                        # 40103e: jz 401041
          f4                           # 401040: hlt
          0f 05                        # 401041: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 01 10 40 00 00 00         # tip.pge 401001
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      06                           # tnt T
      3d 06 10                     # fup 401006
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      99 21                        # mode.tsx in a transaction
      3d 08 10                     # fup 401008
      99 20                        # mode.tsx outside any transaction
      3d 0e 10                     # fup 40100e
      06                           # tnt T
      3d 14 10                     # fup 401014
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 15 10 40 00 00 00         # tip.pge 401015
      99 21                        # mode.tsx in a transaction
      3d 16 10                     # fup 401016
      99 22                        # mode.tsx abort
      3d 1c 10                     # fup 40101c
      2d 1d 10                     # tip 40101d
      06                           # tnt T
      3d 20 10                     # fup 401020
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 21 10 40 00 00 00         # tip.pge 401021
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 22 10                     # fup 401022
      06                           # tnt T
      3d 29 10                     # fup 401029
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 2a 10 40 00 00 00         # tip.pge 40102a
      02 e2                        # exstop, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      3d 2e 10                     # fup 40102e
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 2f 10 40 00 00 00         # tip.pge 40102f
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 33 10                     # fup 401033
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      3d 36 10                     # fup 401036
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 37 10 40 00 00 00         # tip.pge 401037
      3d 38 10                     # fup 401038
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 39 10 40 00 00 00         # tip.pge 401039
      06                           # tnt T
      3d 3c 10                     # fup 40103c
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 3d 10 40 00 00 00         # tip.pge 40103d
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 3e 10 40 00 00 00         # fup 40103e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      disabled ip=0x401000
      enabled ip=0x401001
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401001
      async ip=0x401002 to=0x401003 abort=0
      insn ip=0x401003
      disabled ip=0x401006
      enabled ip=0x401007
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401007
      mode.tsx intx=1 abort=0
      insn ip=0x401008
      mode.tsx intx=0 abort=0
      insn ip=0x40100e
      insn ip=0x401011
      disabled ip=0x401014
      enabled ip=0x401015
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401015
      mode.tsx intx=1 abort=0
      insn ip=0x401016
      mode.tsx intx=0 abort=1
      async ip=0x40101c to=0x40101d abort=1
      insn ip=0x40101d
      disabled ip=0x401020
      enabled ip=0x401021
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401021
      insn ip=0x401022
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401022
      insn ip=0x401026
      disabled ip=0x401029
      enabled ip=0x40102a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102a
      exstop ipbit=1 ip=0x40102b
      insn ip=0x40102b
      disabled ip=0x40102e
      enabled ip=0x40102f
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102f
      insn ip=0x401030
      mwait hints=0x31 ext=1 ip=0x401033
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401033
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401033
      disabled ip=0x401036
      enabled ip=0x401037
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401037
      disabled ip=0x401038
      enabled ip=0x401039
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401039
      disabled ip=0x40103c
      enabled ip=0x40103d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40103d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40103e
      insn ip=0x401041
      disabled

  - id: pairs/disable-newer-at-once
    about: >-
      After a spell with tracing disabled, a block or each kind of traced event follows at once.
    rules: [EN-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          f4                           # 401004: hlt
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          f4                           # 40100b: hlt
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          f4                           # 401010: hlt
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 01 10 40 00 00 00         # tip.pge 401001
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      3d 04 10                     # fup 401004
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      3d 0b 10                     # fup 40100b
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 0c 10 40 00 00 00         # tip.pge 40100c
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      3d 10 10                     # fup 401010
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 11 10 40 00 00 00         # tip.pge 401011
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      disabled ip=0x401000
      enabled ip=0x401001
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401001
      insn ip=0x401001
      disabled ip=0x401004
      enabled ip=0x401005
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      disabled ip=0x40100b
      enabled ip=0x40100c
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      evd type=0 payload=0x7f1122334402 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      disabled ip=0x401010
      enabled ip=0x401011
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/disable-newer-after-one
    about: >-
      After a spell with tracing disabled, a block or each kind of traced event follows one
      instruction later.
    rules: [EN-6, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          90                           # 401001: nop
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          f4                           # 401005: hlt
          90                           # 401006: nop
          48 cf                        # 401007: iretq
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          f4                           # 40100f: hlt
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          f4                           # 401013: hlt
          90                           # 401014: nop
          fb                           # 401015: sti
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 01 10 40 00 00 00         # tip.pge 401001
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 02 10                     # fup 401002
      06                           # tnt T
      3d 05 10                     # fup 401005
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 06 10 40 00 00 00         # tip.pge 401006
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      3d 0d 10                     # fup 40100d
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 0e 10 40 00 00 00         # tip.pge 40100e
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      06                           # tnt T
      3d 13 10                     # fup 401013
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 14 10 40 00 00 00         # tip.pge 401014
      99 05                        # mode.exec 64-bit, IF 1
      3d 15 10                     # fup 401015
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      disabled ip=0x401000
      enabled ip=0x401001
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401001
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401002
      insn ip=0x401002
      disabled ip=0x401005
      enabled ip=0x401006
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401006
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      disabled ip=0x40100d
      enabled ip=0x40100e
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40100e
      evd type=0 payload=0x7f1122334402 ip=0x40100f
      cfe ipbit=0 type=1 vector=14 ip=0x40100f
      async ip=0x40100f to=0x401010 abort=0
      insn ip=0x401010
      disabled ip=0x401013
      enabled ip=0x401014
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401014
      mode.exec bits=64 if=1
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x401019
      disabled

  - id: pairs/psb-older-at-once
    about: >-
      After a PSB+, each kind of transfer, transaction, PTW, power event or PSB+ follows at once.
    rules: [FUP-13, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          c7 f8 00 00 00 00            # 401004: xbegin
          0f 01 d5                     # 40100a: xend
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          c7 f8 00 00 00 00            # 401010: xbegin
          f4                           # 401016: hlt
          74 01                        # 401017: jz 40101a
          f4                           # 401019: hlt
          f3 0f ae e0                  # 40101a: ptwrite eax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          74 01                        # 401021: jz 401024
          f4                           # 401023: hlt
          0f 01 c9                     # 401024: mwait
          74 01                        # 401027: jz 40102a
          f4                           # 401029: hlt
          f4                           # 40102a: hlt
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          0f 05                        # 401031: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      2d 01 10                     # tip 401001
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 04 10                     # fup 401004
      99 20                        # mode.tsx outside any transaction
      3d 0a 10                     # fup 40100a
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 10 10                     # fup 401010
      99 22                        # mode.tsx abort
      3d 16 10                     # fup 401016
      2d 17 10                     # tip 401017
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 1a 10 40 00 00 00         # fup 40101a
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1a 10                     # fup 40101a
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 21 10 40 00 00 00         # fup 401021
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 21 10                     # fup 401021
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 24 10 40 00 00 00         # fup 401024
      02 23                        # psbend
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 27 10                     # fup 401027
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 2a 10 40 00 00 00         # fup 40102a
      02 23                        # psbend
      3d 2a 10                     # fup 40102a
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 2b 10 40 00 00 00         # tip.pge 40102b
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 2e 10 40 00 00 00         # fup 40102e
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 2e 10 40 00 00 00         # fup 40102e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      async ip=0x401000 to=0x401001 abort=0
      insn ip=0x401001
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401004
      mode.tsx intx=0 abort=0
      insn ip=0x40100a
      insn ip=0x40100d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.tsx intx=1 abort=0
      insn ip=0x401010
      mode.tsx intx=0 abort=1
      async ip=0x401016 to=0x401017 abort=1
      insn ip=0x401017
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40101a
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101a
      insn ip=0x40101e
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      exstop ipbit=1 ip=0x401021
      insn ip=0x401021
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401024
      mwait hints=0x31 ext=1 ip=0x401027
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x401027
      pwrx last=3 deepest=6 wake=1
      insn ip=0x401027
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      disabled ip=0x40102a
      enabled ip=0x40102b
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102b
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40102e
      insn ip=0x401031
      disabled

  - id: pairs/psb-older-after-one
    about: >-
      After a PSB+, each kind of transfer, transaction, PTW, power event or PSB+ follows one
      instruction later.
    rules: [FUP-13, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f4                           # 401001: hlt
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          90                           # 401005: nop
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          90                           # 401012: nop
          c7 f8 00 00 00 00            # 401013: xbegin
          f4                           # 401019: hlt
          74 01                        # 40101a: jz 40101d
          f4                           # 40101c: hlt
          90                           # 40101d: nop
          f3 0f ae e0                  # 40101e: ptwrite eax
          74 01                        # 401022: jz 401025
          f4                           # 401024: hlt
          90                           # 401025: nop
          74 01                        # 401026: jz 401029
          f4                           # 401028: hlt
          90                           # 401029: nop
          0f 01 c9                     # 40102a: mwait
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          90                           # 401030: nop
          f4                           # 401031: hlt
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          90                           # 401035: nop
          74 01                        # 401036: jz 401039
          f4                           # 401038: hlt
          0f 05                        # 401039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      2d 02 10                     # tip 401002
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 12 10 40 00 00 00         # fup 401012
      02 23                        # psbend
      99 21                        # mode.tsx in a transaction
      3d 13 10                     # fup 401013
      99 22                        # mode.tsx abort
      3d 19 10                     # fup 401019
      2d 1a 10                     # tip 40101a
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 1d 10 40 00 00 00         # fup 40101d
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 1e 10                     # fup 40101e
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 25 10 40 00 00 00         # fup 401025
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 26 10                     # fup 401026
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 29 10 40 00 00 00         # fup 401029
      02 23                        # psbend
      02 c2 31 00 00 00 01 00 00 00  # mwait hints 31, extensions 1
      02 22 00 31                  # pwre state 3, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 2d 10                     # fup 40102d
      02 a2 36 01 00 00 00         # pwrx last 3, deepest 6, woken by an interrupt
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 30 10 40 00 00 00         # fup 401030
      02 23                        # psbend
      3d 31 10                     # fup 401031
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 35 10 40 00 00 00         # fup 401035
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 36 10 40 00 00 00         # fup 401036
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      async ip=0x401001 to=0x401002 abort=0
      insn ip=0x401002
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401005
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401012
      mode.tsx intx=1 abort=0
      insn ip=0x401013
      mode.tsx intx=0 abort=1
      async ip=0x401019 to=0x40101a abort=1
      insn ip=0x40101a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40101d
      insn ip=0x40101e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x40101e
      insn ip=0x401022
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401025
      exstop ipbit=1 ip=0x401026
      insn ip=0x401026
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401029
      insn ip=0x40102a
      mwait hints=0x31 ext=1 ip=0x40102d
      pwre hw=0 cstate=3 substate=1
      exstop ipbit=1 ip=0x40102d
      pwrx last=3 deepest=6 wake=1
      insn ip=0x40102d
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401030
      disabled ip=0x401031
      enabled ip=0x401032
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401032
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401035
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401036
      insn ip=0x401039
      disabled

  - id: pairs/psb-newer-at-once
    about: After a PSB+, a block or each kind of traced event follows at once.
    rules: [FUP-13, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          48 cf                        # 401003: iretq
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          fb                           # 40100d: sti
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 00 10                     # fup 401000
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 03 10 40 00 00 00         # fup 401003
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 03 10                     # fup 401003
      2d 06 10                     # tip 401006
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 09 10 40 00 00 00         # fup 401009
      02 23                        # psbend
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 0d 10 40 00 00 00         # fup 40100d
      02 23                        # psbend
      99 05                        # mode.exec 64-bit, IF 1
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401000
      insn ip=0x401000
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      cfe ipbit=1 type=2 ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      evd type=0 payload=0x7f1122334402 ip=0x401009
      cfe ipbit=0 type=1 vector=14 ip=0x401009
      async ip=0x401009 to=0x40100a abort=0
      insn ip=0x40100a
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=1
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: pairs/psb-newer-after-one
    about: After a PSB+, a block or each kind of traced event follows one instruction later.
    rules: [FUP-13, FUP-1, FUP-2]
    level: required
    needs: [flow, tsx, event-trace, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          48 cf                        # 401005: iretq
          f4                           # 401007: hlt
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          90                           # 401010: nop
          fb                           # 401011: sti
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      0c 01 20 30 40 50 60 70 84   # bip item 1
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 0b 10 40 00 00 00         # fup 40100b
      02 23                        # psbend
      02 53 00 02 44 33 22 11 7f 00 00  # evd fault address 7f1122334402
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      99 05                        # mode.exec 64-bit, IF 1
      3d 11 10                     # fup 401011
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      bip type=4 id=1 payload=0x8470605040302001 ip=0x401001
      insn ip=0x401001
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401004
      cfe ipbit=1 type=2 ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x40100b
      evd type=0 payload=0x7f1122334402 ip=0x40100c
      cfe ipbit=0 type=1 vector=14 ip=0x40100c
      async ip=0x40100c to=0x40100d abort=0
      insn ip=0x40100d
      mode.exec bits=64 if=0
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401010
      mode.exec bits=64 if=1
      insn ip=0x401011
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: pairs/jump-then-exstop
    about: Execution pauses at the target of a jump. It keeps nothing of that jump.
    rules: [FUP-7]
    level: required
    needs: [flow, events, power]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 e2                        # exstop ipbit=1
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      exstop ipbit=1 ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/jump-then-cbr
    about: The frequency changes at the target of a jump. It keeps nothing of that jump.
    rules: [TIME-10]
    level: required
    needs: [flow, events]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 03 14 00                  # cbr ratio=20
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      cbr ratio=20
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/jump-then-block
    about: A PEBS record is made at the target of a jump. It keeps nothing of that jump.
    rules: [FUP-8]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 63 04                     # bbp sz=0 type=4
      0c 07 00 00 00 00 00 00 00   # bip id=1 payload=0x7
      02 b3                        # bep ipbit=1
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      bip type=4 id=1 payload=7 ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/jump-then-disable
    about: An interrupt at the target of a jump leaves the filter range, for an address of its own. It keeps nothing of that jump.
    rules: [EN-6, EN-5]
    level: required
    needs: [flow, events]
    origin: rule
    config:
      filter: ["0x0-0x1fff"]
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
    flow: |
      insn ip=0xf00
      disabled ip=0x1010 to=0x8000

  - id: pairs/jump-then-halt
    about: The core goes to sleep in C1, without MWAIT, at the target of a jump. It keeps nothing of that jump.
    rules: [PWR-1, FUP-7]
    level: required
    needs: [flow, events, power]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 22 00 00                  # pwre hw=0 cstate=0 substate=0
      02 e2                        # exstop ipbit=1
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      02 a2 00 01 00 00 00         # pwrx last=0 deepest=0 wake=0x1
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      pwre hw=0 cstate=0 substate=0
      exstop ipbit=1 ip=0x1010
      pwrx last=0 deepest=0 wake=1
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/exit-then-exstop
    about: Execution pauses out of context. It keeps nothing of the jump that left the range.
    rules: [PWR-3, EN-3]
    level: required
    needs: [flow, events, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 62                        # exstop ipbit=0
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      exstop ipbit=0
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/exit-then-wake
    about: The core wakes outside the filter range. It keeps nothing of the jump that left the range.
    rules: [PWR-2, EN-3]
    level: recommended
    needs: [flow, events, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 a2 11 01 00 00 00         # pwrx last=1 deepest=1 wake=0x1
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      pwrx last=1 deepest=1 wake=1
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/exit-then-block
    about: A PEBS record is made out of context. It keeps nothing of the jump that left the range.
    rules: [BLK-5, EN-3]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 63 04                     # bbp sz=0 type=4
      0c 07 00 00 00 00 00 00 00   # bip id=1 payload=0x7
      02 33                        # bep ipbit=0
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      bip type=4 id=1 payload=7
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/exit-then-event
    about: An interrupt is traced out of context. It keeps nothing of the jump that left the range.
    rules: [EVT-3, EN-3]
    level: required
    needs: [flow, events, event-trace]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      cfe type=1 vector=32
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/jump-then-ptwrite
    about: A PTWRITE is the target of a jump. Its event keeps nothing of that jump.
    rules: [PTW-1]
    level: required
    needs: [flow, events, ptwrite]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          f3 0f ae e0              # 1010: ptwrite eax
          0f 05                    # 1014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 12 09 00 00 00            # ptw ipbit=0 payloadbytes=0 payload=0x9
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1010
      ptw ipbit=0 payload=9
      insn ip=0x1014
      disabled

  - id: pairs/jump-then-not-taken
    about: A branch that is not taken is the target of a jump, and goes on to the instruction after it.
    rules: [INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          74 10                    # 1010: jz 0x1022
          90                       # 1012: nop
          0f 05                    # 1013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      04                           # tnt outcomes=N
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1010
      insn ip=0x1012
      insn ip=0x1013
      disabled

  - id: pairs/two-events-while-off
    about: Two interrupts in a row are traced out of context. Both are reported.
    rules: [EVT-3, EN-3]
    level: required
    needs: [flow, events, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 05                    # 1000: syscall
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      02 13 01 21                  # cfe ipbit=0 type=1 vector=33
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled
      cfe type=1 vector=32
      cfe type=1 vector=33
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: pairs/two-blocks-while-off
    about: Two PEBS records in a row are made out of context. Both are reported.
    rules: [BLK-5, EN-3]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 05                    # 1000: syscall
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 63 04                     # bbp sz=0 type=4
      0c 07 00 00 00 00 00 00 00   # bip id=1 payload=0x7
      02 33                        # bep ipbit=0
      02 63 04                     # bbp sz=0 type=4
      0c 08 00 00 00 00 00 00 00   # bip id=1 payload=0x8
      02 33                        # bep ipbit=0
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled
      bip type=4 id=1 payload=7
      bip type=4 id=1 payload=8
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled
