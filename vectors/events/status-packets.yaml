# A timing or status packet changes nothing but what it states. Each stands in each place, with the
# other state clear and with it set. The clock and all the state are judged afterwards.
format: 1
topic: events
vectors:
  - id: kept/mtc-enabled-clear
    about: MTC between two branches, outside any guest or transaction.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      59 47                        # mtc 47
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 48                        # mtc 48
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678ed1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/mtc-enabled-set
    about: MTC between two branches, in a guest and a transaction, with IF set.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      59 47                        # mtc 47
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 48                        # mtc 48
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678ed1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/tsc-enabled-clear
    about: TSC and TMA between two branches, outside any guest or transaction.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678bb1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/tsc-enabled-set
    about: TSC and TMA between two branches, in a guest and a transaction, with IF set.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678bb1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/cyc-enabled-clear
    about: CYC between two branches, outside any guest or transaction.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      6b                           # cyc 13
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401012
      insn ip=0x401015
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401018
      time min=0x12345678bb1
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/cyc-enabled-set
    about: CYC between two branches, in a guest and a transaction, with IF set.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      6b                           # cyc 13
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401012
      insn ip=0x401015
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401018
      time min=0x12345678bb1
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/cbr-enabled-clear
    about: A new CBR between two branches, outside any guest or transaction.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      02 03 1b 00                  # cbr 27
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      cbr ratio=27
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678bb1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/cbr-enabled-set
    about: A new CBR between two branches, in a guest and a transaction, with IF set.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      02 03 1b 00                  # cbr 27
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      cbr ratio=27
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678bb1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/mnt-enabled-clear
    about: MNT between two branches, outside any guest or transaction.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678bb1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/mnt-enabled-set
    about: MNT between two branches, in a guest and a transaction, with IF set.
    rules: [TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          74 01                        # 401015: jz 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          f4                           # 40101a: hlt
          90                           # 40101b: nop
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0b 10                     # tip 40100b
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      59 47                        # mtc 47
      06                           # tnt T
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      time tsc=0x12345678bb1
      insn ip=0x401018
      insn ip=0x40101b
      insn ip=0x40101c
      disabled

  - id: kept/mtc-async-clear
    about: MTC between a FUP and its TIP, outside any guest or transaction.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      59 47                        # mtc 47
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 48                        # mtc 48
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678ed1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mtc-async-set
    about: MTC between a FUP and its TIP, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      59 47                        # mtc 47
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 48                        # mtc 48
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678ed1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cyc-async-clear
    about: CYC between a FUP and its TIP, outside any guest or transaction.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      6b                           # cyc 13
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401010
      insn ip=0x401013
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401016
      time min=0x12345678bb1
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cyc-async-set
    about: CYC between a FUP and its TIP, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      6b                           # cyc 13
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401010
      insn ip=0x401013
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401016
      time min=0x12345678bb1
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cbr-async-clear
    about: A new CBR between a FUP and its TIP, outside any guest or transaction.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 03 1b 00                  # cbr 27
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=27
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cbr-async-set
    about: A new CBR between a FUP and its TIP, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 03 1b 00                  # cbr 27
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=27
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/pip-async-clear
    about: PIP between a FUP and its TIP, outside any guest or transaction.
    rules: [FUP-16, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 43 00 05 00 00 00 00      # pip 5000
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/pip-async-set
    about: PIP between a FUP and its TIP, in a guest, with IF set.
    rules: [FUP-16, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mode-async-clear
    about: MODE.Exec between a FUP and its TIP, outside any guest or transaction.
    rules: [FUP-16, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      99 01                        # mode.exec 64-bit
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mode-async-set
    about: MODE.Exec between a FUP and its TIP, in a guest, with IF set.
    rules: [FUP-16, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      99 05                        # mode.exec 64-bit, IF 1
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/vmcs-async-clear
    about: VMCS between a FUP and its TIP, outside any guest or transaction.
    rules: [FUP-16, TIME-7]
    level: required
    needs: [flow, time, timing, vmx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 c8 01 70 00 00 00         # vmcs 7001000
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      vmcs pointer=0x7001000
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/vmcs-async-set
    about: VMCS between a FUP and its TIP, in a guest, with IF set.
    rules: [FUP-16, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 c8 01 70 00 00 00         # vmcs 7001000
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      vmcs pointer=0x7001000
      async ip=0x401008 to=0x401009
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mtc-async-pgd-clear
    about: MTC between a FUP and its TIP.PGD, outside any guest or transaction.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      59 47                        # mtc 47
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 48                        # mtc 48
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      disabled ip=0x401008
      enabled ip=0x401009
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678ed1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mtc-async-pgd-set
    about: MTC between a FUP and its TIP.PGD, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      59 47                        # mtc 47
      01                           # tip.pgd, no address
      99 05                        # mode.exec 64-bit, IF 1
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 48                        # mtc 48
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      disabled ip=0x401008
      enabled ip=0x401009
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678ed1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cyc-async-pgd-clear
    about: CYC between a FUP and its TIP.PGD, outside any guest or transaction.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      6b                           # cyc 13
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      disabled ip=0x401008
      enabled ip=0x401009
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401010
      insn ip=0x401013
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401016
      time min=0x12345678bb1
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cyc-async-pgd-set
    about: CYC between a FUP and its TIP.PGD, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      6b                           # cyc 13
      01                           # tip.pgd, no address
      99 05                        # mode.exec 64-bit, IF 1
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      disabled ip=0x401008
      enabled ip=0x401009
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401010
      insn ip=0x401013
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401016
      time min=0x12345678bb1
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cbr-async-pgd-clear
    about: A new CBR between a FUP and its TIP.PGD, outside any guest or transaction.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 03 1b 00                  # cbr 27
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=27
      disabled ip=0x401008
      enabled ip=0x401009
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cbr-async-pgd-set
    about: A new CBR between a FUP and its TIP.PGD, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      3d 08 10                     # fup 401008
      02 03 1b 00                  # cbr 27
      01                           # tip.pgd, no address
      99 05                        # mode.exec 64-bit, IF 1
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=27
      disabled ip=0x401008
      enabled ip=0x401009
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678bb1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mtc-abort-clear
    about: MTC between the FUP and the TIP of an abort, outside any guest.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      99 22                        # mode.tsx abort
      3d 08 10                     # fup 401008
      59 47                        # mtc 47
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 48                        # mtc 48
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      mode.tsx intx=0 abort=1
      async ip=0x401008 to=0x401009 abort=1
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678ed1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mtc-abort-set
    about: MTC between the FUP and the TIP of an abort, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      99 22                        # mode.tsx abort
      3d 08 10                     # fup 401008
      59 47                        # mtc 47
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      59 48                        # mtc 48
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      mode.tsx intx=0 abort=1
      async ip=0x401008 to=0x401009 abort=1
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401013
      time tsc=0x12345678ed1
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cyc-abort-clear
    about: CYC between the FUP and the TIP of an abort, outside any guest.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      99 22                        # mode.tsx abort
      3d 08 10                     # fup 401008
      6b                           # cyc 13
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      mode.tsx intx=0 abort=1
      async ip=0x401008 to=0x401009 abort=1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401010
      insn ip=0x401013
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401016
      time min=0x12345678bb1
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/cyc-abort-set
    about: CYC between the FUP and the TIP of an abort, in a guest, with IF set.
    rules: [FUP-17, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace, tsx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      99 22                        # mode.tsx abort
      3d 08 10                     # fup 401008
      6b                           # cyc 13
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 19 10                     # tip 401019
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      mode.tsx intx=0 abort=1
      async ip=0x401008 to=0x401009 abort=1
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401010
      insn ip=0x401013
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401016
      time min=0x12345678bb1
      insn ip=0x401019
      insn ip=0x40101a
      disabled

  - id: kept/mtc-disabled-clear
    about: MTC while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      59 47                        # mtc 47
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 48                        # mtc 48
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678ed1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/mtc-disabled-set
    about: MTC while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      59 47                        # mtc 47
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 48                        # mtc 48
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678ed1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/tsc-disabled-clear
    about: TSC and TMA while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/tsc-disabled-set
    about: TSC and TMA while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/cyc-disabled-clear
    about: CYC while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      6b                           # cyc 13
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401011
      insn ip=0x401014
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401017
      time min=0x12345678bb1
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/cyc-disabled-set
    about: CYC while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      6b                           # cyc 13
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401011
      insn ip=0x401014
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401017
      time min=0x12345678bb1
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/cbr-disabled-clear
    about: A new CBR while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 03 1b 00                  # cbr 27
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      cbr ratio=27
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/cbr-disabled-set
    about: A new CBR while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 03 1b 00                  # cbr 27
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      cbr ratio=27
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/pip-disabled-clear
    about: PIP while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/pip-disabled-set
    about: PIP while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/vmcs-disabled-clear
    about: VMCS while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c8 01 70 00 00 00         # vmcs 7001000
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      vmcs pointer=0x7001000
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/vmcs-disabled-set
    about: VMCS while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c8 01 70 00 00 00         # vmcs 7001000
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      vmcs pointer=0x7001000
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/mnt-disabled-clear
    about: MNT while tracing is disabled, outside any guest or transaction.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      mnt payload=0x1d0d01f3230699a1
      enabled ip=0x40100a
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: kept/mnt-disabled-set
    about: MNT while tracing is disabled, in a guest, with IF set.
    rules: [EN-3, TIME-7]
    level: required
    needs: [flow, time, timing, vmx, event-trace]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          74 01                        # 40100e: jz 401011
          f4                           # 401010: hlt
          ff e0                        # 401011: jmp rax
          f4                           # 401013: hlt
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          f4                           # 401019: hlt
          90                           # 40101a: nop
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      99 05                        # mode.exec 64-bit, IF 1
      71 0a 10 40 00 00 00         # tip.pge 40100a
      2d 0e 10                     # tip 40100e
      06                           # tnt T
      2d 14 10                     # tip 401014
      59 47                        # mtc 47
      06                           # tnt T
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled
      mnt payload=0x1d0d01f3230699a1
      enabled ip=0x40100a
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401011
      insn ip=0x401014
      time tsc=0x12345678bb1
      insn ip=0x401017
      insn ip=0x40101a
      insn ip=0x40101b
      disabled
