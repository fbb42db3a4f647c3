# Each packet of a PSB+ states one thing and leaves the rest alone. It comes last here, so that no
# later packet can put right what it spoils. The clock and all the state are judged afterwards.
format: 1
topic: sync
vectors:
  - id: kept/first-psb-ends-with-tsc-clear
    about: The first PSB+ ends with TSC and TMA, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-tsc-set
    about: The first PSB+ ends with TSC and TMA, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-cbr-clear
    about: The first PSB+ ends with CBR, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 03 18 00                  # cbr 24
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-cbr-set
    about: The first PSB+ ends with CBR, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 03 18 00                  # cbr 24
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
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
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-pip-clear
    about: The first PSB+ ends with PIP, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-pip-set
    about: The first PSB+ ends with PIP, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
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
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-mode-clear
    about: The first PSB+ ends with MODE.Exec, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      99 01                        # mode.exec 64-bit
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-mode-set
    about: The first PSB+ ends with MODE.Exec, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      99 05                        # mode.exec 64-bit, IF 1
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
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
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-tsx-clear
    about: The first PSB+ ends with MODE.TSX, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      99 20                        # mode.tsx outside any transaction
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-tsx-set
    about: The first PSB+ ends with MODE.TSX, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      99 21                        # mode.tsx in a transaction
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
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
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-fup-clear
    about: The first PSB+ ends with FUP, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-fup-set
    about: The first PSB+ ends with FUP, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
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
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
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
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-mtc-clear
    about: The first PSB+ ends with MTC, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      59 47                        # mtc 47
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 48                        # mtc 48
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678ed1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-mtc-set
    about: The first PSB+ ends with MTC, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      59 47                        # mtc 47
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 48                        # mtc 48
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678ed1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-cyc-clear
    about: The first PSB+ ends with CYC, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      6b                           # cyc 13
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      insn ip=0x40100a
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100d
      time min=0x12345678bb1
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-cyc-set
    about: The first PSB+ ends with CYC, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      6b                           # cyc 13
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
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
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      insn ip=0x40100a
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100d
      time min=0x12345678bb1
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-vmcs-set
    about: The first PSB+ ends with VMCS, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 c8 01 70 00 00 00         # vmcs 7001000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      vmcs pointer=0x7001000
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-mnt-clear
    about: The first PSB+ ends with MNT, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7, PSB-8]
    level: recommended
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mnt payload=0x1d0d01f3230699a1
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/first-psb-ends-with-mnt-set
    about: The first PSB+ ends with MNT, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7, PSB-8]
    level: recommended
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
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      59 47                        # mtc 47
      06                           # tnt T
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mnt payload=0x1d0d01f3230699a1
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100a
      time tsc=0x12345678bb1
      insn ip=0x40100d
      insn ip=0x401010
      insn ip=0x401011
      disabled

  - id: kept/later-psb-ends-with-tsc-clear
    about: A later PSB+ ends with TSC and TMA, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      insn ip=0x401008
      insn ip=0x401009
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-tsc-set
    about: A later PSB+ ends with TSC and TMA, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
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
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      insn ip=0x401008
      insn ip=0x401009
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-cbr-clear
    about: A later PSB+ ends with CBR, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 03 18 00                  # cbr 24
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-cbr-set
    about: A later PSB+ ends with CBR, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 03 18 00                  # cbr 24
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-pip-clear
    about: A later PSB+ ends with PIP, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 43 00 05 00 00 00 00      # pip 5000
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-pip-set
    about: A later PSB+ ends with PIP, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-mode-clear
    about: A later PSB+ ends with MODE.Exec, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      99 01                        # mode.exec 64-bit
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-mode-set
    about: A later PSB+ ends with MODE.Exec, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      99 05                        # mode.exec 64-bit, IF 1
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-tsx-clear
    about: A later PSB+ ends with MODE.TSX, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 08 10 40 00 00 00         # fup 401008
      99 20                        # mode.tsx outside any transaction
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-tsx-set
    about: A later PSB+ ends with MODE.TSX, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      7d 08 10 40 00 00 00         # fup 401008
      99 21                        # mode.tsx in a transaction
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-fup-clear
    about: A later PSB+ ends with FUP, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-fup-set
    about: A later PSB+ ends with FUP, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-mtc-clear
    about: A later PSB+ ends with MTC, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      59 47                        # mtc 47
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 48                        # mtc 48
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678ed1
      insn ip=0x401008
      insn ip=0x401009
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678ed1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-mtc-set
    about: A later PSB+ ends with MTC, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      59 47                        # mtc 47
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 48                        # mtc 48
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      time min=0x12345678900 max=0x12345678ed1
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678ed1
      insn ip=0x401008
      insn ip=0x401009
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678ed1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-cyc-clear
    about: A later PSB+ ends with CYC, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      6b                           # cyc 13
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      time min=0x123456789de max=0x12345678ed1
      insn ip=0x40100f
      insn ip=0x401012
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401015
      time min=0x12345678bb1
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-cyc-set
    about: A later PSB+ ends with CYC, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      6b                           # cyc 13
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      6b                           # cyc 13
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
      6b                           # cyc 13
      59 48                        # mtc 48
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      time min=0x123456789de max=0x12345678ed1
      insn ip=0x40100f
      insn ip=0x401012
      time min=0x12345678bb1 max=0x12345678ed1
      insn ip=0x401015
      time min=0x12345678bb1
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-vmcs-set
    about: A later PSB+ ends with VMCS, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7]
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 c8 01 70 00 00 00         # vmcs 7001000
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      vmcs pointer=0x7001000
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-mnt-clear
    about: A later PSB+ ends with MNT, outside any guest or transaction.
    rules: [PSB-3, PSB-4, TIME-7, PSB-8]
    level: recommended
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside any transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mnt payload=0x1d0d01f3230699a1
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled

  - id: kept/later-psb-ends-with-mnt-set
    about: A later PSB+ ends with MNT, in a guest and a transaction, with IF set.
    rules: [PSB-3, PSB-4, TIME-7, PSB-8]
    level: recommended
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
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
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
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      02 03 18 00                  # cbr 24
      02 43 01 05 00 00 00 00      # pip 5000, non-root
      99 05                        # mode.exec 64-bit, IF 1
      99 21                        # mode.tsx in a transaction
      7d 08 10 40 00 00 00         # fup 401008
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      02 23                        # psbend
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      2d 12 10                     # tip 401012
      59 47                        # mtc 47
      06                           # tnt T
      2d 18 10                     # tip 401018
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401001
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401004
      insn ip=0x401007
      cbr ratio=24
      mnt payload=0x1d0d01f3230699a1
      mode.exec bits=64 if=1
      pip cr3=0x5000 nr=1
      mode.tsx intx=1
      time min=0x123456789de max=0x12345678bb1
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      time tsc=0x12345678bb1
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401019
      disabled
