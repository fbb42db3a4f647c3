# A CBR changes the length of the cycles after it, and of no others. There are no MTCs, and branches
# come shortly before the closing TSC, which an estimate must not pass.
format: 1
topic: time
vectors:
  - id: time/speeds-up-enabled
    about: The core speeds up between two branches.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          ff e0                        # 401016: jmp rax
          f4                           # 401018: hlt
          90                           # 401019: nop
          0f 05                        # 40101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 0c 00                  # cbr 12
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      2d 09 10                     # tip 401009
      02 03 24 00                  # cbr 36
      87 2c                        # cyc 720
      2d 0c 10                     # tip 40100c
      07 c3 02                     # cyc 7200
      2d 0f 10                     # tip 40100f
      2d 13 10                     # tip 401013
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 c0 d7 67 45 23 01 00      # tsc 1234567d7c0
    flow: |
      cbr ratio=12
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567d7c0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      cbr ratio=36
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401013
      insn ip=0x401016
      time min=0x12345678900
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: time/slows-down-enabled
    about: The core slows down between two branches.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          90                           # 40100f: nop
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          ff e0                        # 401016: jmp rax
          f4                           # 401018: hlt
          90                           # 401019: nop
          0f 05                        # 40101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 24 00                  # cbr 36
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      2d 09 10                     # tip 401009
      02 03 0c 00                  # cbr 12
      87 2c                        # cyc 720
      2d 0c 10                     # tip 40100c
      07 c3 02                     # cyc 7200
      2d 0f 10                     # tip 40100f
      2d 13 10                     # tip 401013
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 40 df 67 45 23 01 00      # tsc 1234567df40
    flow: |
      cbr ratio=36
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567df40
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      cbr ratio=12
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401013
      insn ip=0x401016
      time min=0x12345678900
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: time/speeds-up-async
    about: The core speeds up between a FUP and its TIP.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          ff e0                        # 401015: jmp rax
          f4                           # 401017: hlt
          90                           # 401018: nop
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 0c 00                  # cbr 12
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      3d 07 10                     # fup 401007
      02 03 24 00                  # cbr 36
      2d 08 10                     # tip 401008
      87 2c                        # cyc 720
      2d 0b 10                     # tip 40100b
      07 c3 02                     # cyc 7200
      2d 0e 10                     # tip 40100e
      2d 12 10                     # tip 401012
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 c0 d7 67 45 23 01 00      # tsc 1234567d7c0
    flow: |
      cbr ratio=12
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567d7c0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      cbr ratio=36
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time min=0x12345678900
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: time/slows-down-async
    about: The core slows down between a FUP and its TIP.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          ff e0                        # 401015: jmp rax
          f4                           # 401017: hlt
          90                           # 401018: nop
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 24 00                  # cbr 36
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      3d 07 10                     # fup 401007
      02 03 0c 00                  # cbr 12
      2d 08 10                     # tip 401008
      87 2c                        # cyc 720
      2d 0b 10                     # tip 40100b
      07 c3 02                     # cyc 7200
      2d 0e 10                     # tip 40100e
      2d 12 10                     # tip 401012
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 40 df 67 45 23 01 00      # tsc 1234567df40
    flow: |
      cbr ratio=36
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567df40
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      cbr ratio=12
      async ip=0x401007 to=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time min=0x12345678900
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: time/speeds-up-disabled
    about: The core speeds up while tracing is disabled.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          ff e0                        # 401015: jmp rax
          f4                           # 401017: hlt
          90                           # 401018: nop
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 0c 00                  # cbr 12
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      01                           # tip.pgd, no address
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      71 08 10 40 00 00 00         # tip.pge 401008
      87 2c                        # cyc 720
      2d 0b 10                     # tip 40100b
      07 c3 02                     # cyc 7200
      2d 0e 10                     # tip 40100e
      2d 12 10                     # tip 401012
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 c0 d7 67 45 23 01 00      # tsc 1234567d7c0
    flow: |
      cbr ratio=12
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567d7c0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      disabled
      cbr ratio=36
      enabled ip=0x401008
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time min=0x12345678900
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: time/slows-down-disabled
    about: The core slows down while tracing is disabled.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          ff e0                        # 401015: jmp rax
          f4                           # 401017: hlt
          90                           # 401018: nop
          0f 05                        # 401019: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 24 00                  # cbr 36
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      01                           # tip.pgd, no address
      02 03 0c 00                  # cbr 12
      99 01                        # mode.exec 64-bit
      71 08 10 40 00 00 00         # tip.pge 401008
      87 2c                        # cyc 720
      2d 0b 10                     # tip 40100b
      07 c3 02                     # cyc 7200
      2d 0e 10                     # tip 40100e
      2d 12 10                     # tip 401012
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 40 df 67 45 23 01 00      # tsc 1234567df40
    flow: |
      cbr ratio=36
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567df40
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      disabled
      cbr ratio=12
      enabled ip=0x401008
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time min=0x12345678900
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: time/speed-returns
    about: The core slows down, and returns to its first speed.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          90                           # 401015: nop
          ff e0                        # 401016: jmp rax
          f4                           # 401018: hlt
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          ff e0                        # 40101c: jmp rax
          f4                           # 40101e: hlt
          90                           # 40101f: nop
          0f 05                        # 401020: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 c3 02                     # cyc 7200
      2d 09 10                     # tip 401009
      02 03 08 00                  # cbr 8
      87 2c                        # cyc 720
      2d 0c 10                     # tip 40100c
      07 c3 02                     # cyc 7200
      2d 0f 10                     # tip 40100f
      02 03 18 00                  # cbr 24
      87 2c                        # cyc 720
      2d 12 10                     # tip 401012
      07 c3 02                     # cyc 7200
      2d 15 10                     # tip 401015
      2d 19 10                     # tip 401019
      06                           # tnt T
      2d 1f 10                     # tip 40101f
      01                           # tip.pgd, no address
      87 2c                        # cyc 720
      19 b0 23 68 45 23 01 00      # tsc 123456823b0
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456823b0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      cbr ratio=8
      insn ip=0x401009
      insn ip=0x40100c
      cbr ratio=24
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101c
      time min=0x12345678900
      insn ip=0x40101f
      insn ip=0x401020
      disabled
