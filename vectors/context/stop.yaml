format: 1
topic: context
vectors:
  - id: stop/indirect
    about: An indirect jump lands in a stop range.
    rules: [STOP-1, STOP-2]
    level: required
    needs: [flow, trace-stop]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      stop

  - id: stop/no-address
    about: The TIP.PGD before a TraceStop has no address.
    rules: [STOP-1, EN-5, EN-16]
    level: recommended
    needs: [flow, trace-stop]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 83                        # stop
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      stop

  - id: stop/direct
    about: A direct call lands in a stop range, outside the filter range.
    rules: [STOP-1, EN-7]
    level: required
    needs: [flow, filter, trace-stop]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 fa 1f 00 00               # 401001: call 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      stop

  - id: stop/interrupt
    about: An interrupt lands in a stop range.
    rules: [STOP-1, EN-6]
    level: required
    needs: [flow, trace-stop]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
    flow: |
      insn ip=0x401000
      disabled ip=0x401001 to=0x403000
      stop

  - id: stop/while-disabled
    about: Code outside the filter range enters a stop range.
    rules: [STOP-1, EN-3]
    level: required
    needs: [flow, trace-stop]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 50                     # tip.pgd 405000
      02 03 15 00                  # cbr 21
      02 83                        # stop
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x405000
      cbr ratio=21
      stop

  - id: stop/before-any-flow
    about: Tracing stops before it was ever enabled, and is restarted.
    rules: [STOP-1, EN-3]
    level: required
    needs: [flow, trace-stop]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      stop: ["0x403000-0x403fff"]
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
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      stop
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled

  - id: stop/restart
    about: Software restarts tracing after a TraceStop, once with a PSB+ and once without.
    rules: [STOP-1, EN-9]
    level: required
    needs: [flow, trace-stop]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 03 10 40 00 00 00         # tip.pge 401003
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
      02 03 15 00                  # cbr 21
      99 01                        # mode.exec 64-bit
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      stop
      mode.exec bits=64
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      disabled to=0x403000
      stop
      cbr ratio=21
      mode.exec bits=64
      enabled ip=0x401007
      insn ip=0x401007
      disabled

  - id: stop/overlaps-filter
    about: A stop range inside a filter range wins.
    rules: [STOP-1]
    level: required
    needs: [flow, trace-stop]
    origin: rule
    config:
      filter: ["0x401000-0x404fff"]
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f 05                        # 403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      stop

  - id: stop/while-enabled
    about: A TraceStop with no TIP.PGD applies at the last known address.
    rules: [STOP-2, DIS-22]
    level: recommended
    needs: [flow, trace-stop]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x403000"
        bytes: |
          0f 05                        # 403000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 30                     # tip 403000
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 03 10 40 00 00 00         # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x403000
      stop
      disabled optional=1
      mode.exec bits=64
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: stop/after-overflow
    about: A TraceStop follows an overflow that swallowed the TIP.PGD.
    rules: [STOP-1, OVF-3]
    level: required
    needs: [flow, overflow, trace-stop]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      stop
      mode.exec bits=64
      enabled ip=0x401005
      insn ip=0x401005
      disabled

  - id: stop/flow-after-stop
    about: Flow packets follow a TraceStop with no TIP.PGE.
    rules: [STOP-1, EN-12]
    level: required
    needs: [flow, trace-stop, recovery]
    origin: rule
    config:
      stop: ["0x403000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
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
      21 00 30                     # tip.pgd 403000
      02 83                        # stop
      06                           # tnt T
      2d 00 10                     # tip 401000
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
      insn ip=0x401001
      disabled to=0x403000
      stop
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: stop/right-after-overflow-fup
    about: Tracing is on after an overflow, and a TraceStop ends it before any branch.
    rules: [STOP-2, OVF-2, ERR-APL12]
    level: recommended
    needs: [flow, overflow, trace-stop]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 f3                        # ovf
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      ovf
      maybe ip=0x1003
      maybe ip=0x1004
      disabled optional=1
      stop
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: stop/in-transaction
    about: Tracing stops inside a transaction. The WRMSR that restarts it cannot be part of one.
    rules: [STOP-1, EN-9, TSX-1]
    level: required
    needs: [flow, events, tsx, trace-stop]
    origin: rule
    config:
      stop: ["0x3000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 21                        # mode.tsx intx=1 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      02 83                        # stop
      02 03 15 00                  # cbr 21
      99 20                        # mode.tsx intx=0 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.tsx intx=1
      insn ip=0x1000
      insn ip=0x1001
      disabled to=0x3000
      stop
      cbr ratio=21
      mode.tsx intx=0
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: stop/then-sleep-out-of-range
    about: After a stop, software restarts tracing outside the filter range. The FUP of a sleep there starts no walk.
    rules: [STOP-1, EN-3, FUP-7]
    level: required
    needs: [flow, events, trace-stop, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
      stop: ["0x3000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
      - at: "0x1800"
        bytes: |
          90                       # 1800: nop
          0f 05                    # 1801: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      02 83                        # stop
      02 03 15 00                  # cbr 21
      02 e2                        # exstop ipbit=1
      7d 00 50 00 00 00 00         # fup ipbytes=3 ip=0x5000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 18 00 00 00 00         # tip.pge ipbytes=3 ip=0x1800
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled to=0x3000
      stop
      cbr ratio=21
      exstop ipbit=1 ip=0x5000
      enabled ip=0x1800
      insn ip=0x1800
      insn ip=0x1801
      disabled

  - id: stop/while-enabled-then-sleep
    about: A TraceStop with no TIP.PGD turns tracing off. The FUP of a sleep after the restart starts no walk.
    rules: [STOP-2, EN-3, FUP-7]
    level: recommended
    needs: [flow, events, trace-stop, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
      stop: ["0x3000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          ff e0                    # 1011: jmp rax
      - at: "0x1800"
        bytes: |
          90                       # 1800: nop
          0f 05                    # 1801: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 83                        # stop
      02 03 15 00                  # cbr 21
      02 e2                        # exstop ipbit=1
      7d 00 50 00 00 00 00         # fup ipbytes=3 ip=0x5000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 18 00 00 00 00         # tip.pge ipbytes=3 ip=0x1800
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1010
      maybe ip=0x1011
      disabled optional=1
      stop
      cbr ratio=21
      exstop ipbit=1 ip=0x5000
      enabled ip=0x1800
      insn ip=0x1800
      insn ip=0x1801
      disabled
