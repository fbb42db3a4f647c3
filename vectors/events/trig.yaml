format: 1
topic: events
vectors:
  - id: trig/with-fup
    about: A TRIG with IP set owns a FUP, and the next TIP belongs to a branch.
    rules: [FUP-14]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      d9 c0 05 00 00               # trig 5, count 0, FUP follows
      3d 04 10                     # fup 401004
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      trig ipbit=1 icntv=1 mult=0 trbv=0x5 icnt=0 ip=0x401004
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401010
      disabled

  - id: trig/then-interrupt
    about: The FUP after the one that a TRIG owns starts a transfer.
    rules: [FUP-14, FUP-3]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      d9 e0 81 00 00               # trig 81, count 0, more fired, FUP follows
      3d 04 10                     # fup 401004
      3d 07 10                     # fup 401007
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      trig ipbit=1 icntv=1 mult=1 trbv=0x81 icnt=0 ip=0x401004
      insn ip=0x401004
      async ip=0x401007 to=0x40100b
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401010
      disabled

  - id: trig/count
    about: A trigger lies three instructions after the target of the last TIP.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0b 10                     # tip 40100b
      d9 40 02 03 00               # trig 2, count 3
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      trig ipbit=0 icntv=1 mult=0 trbv=0x2 icnt=3 ip=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      disabled

  - id: trig/count-after-tnt
    about: The count starts where the last bit led.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          90                           # 401006: nop
          01 d8                        # 401007: add eax, ebx
          90                           # 401009: nop
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      d9 40 04 03 00               # trig 4, count 3
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401009
      trig ipbit=0 icntv=1 mult=0 trbv=0x4 icnt=3 ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: trig/count-from-trigger
    about: The count of a second trigger starts at the first.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      d9 40 01 02 00               # trig 1, count 2
      d9 60 02 03 00               # trig 2, count 3, more fired
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=2 ip=0x401003
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401007
      trig ipbit=0 icntv=1 mult=1 trbv=0x2 icnt=3 ip=0x401008
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401010
      disabled

  - id: trig/count-past-jump
    about: Direct jumps count as instructions.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 01                        # 401001: jmp 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          90                           # 401006: nop
          90                           # 401007: nop
          90                           # 401008: nop
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      d9 40 08 04 00               # trig 8, count 4
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      trig ipbit=0 icntv=1 mult=0 trbv=0x8 icnt=4 ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401009
      disabled

  - id: trig/large-count
    about: The count has 16 bits.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90 * 300                     # 401000: nop
          01 d8                        # 40112c: add eax, ebx
          90                           # 40112e: nop
          0f 05                        # 40112f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      d9 40 10 2c 01               # trig 10, count 300
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 300 + 1
      trig ipbit=0 icntv=1 mult=0 trbv=0x10 icnt=300 ip=0x40112c
      insn ip=0x40112c
      insn ip=0x40112e
      insn ip=0x40112f
      disabled

  - id: trig/no-count
    about: With no count the place of a trigger is unknown.
    rules: [TRIG-1]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      d9 20 c3                     # trig c3, more fired
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      trig ipbit=0 icntv=0 mult=1 trbv=0xc3
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401010
      disabled

  - id: trig/while-disabled
    about: Out of context a TRIG has no count, and so no place.
    rules: [TRIG-2, EN-3]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      d9 00 01                     # trig ipbit=0 icntv=0 mult=0 trbv=0x1
      d9 20 02                     # trig ipbit=0 icntv=0 mult=1 trbv=0x2
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      trig ipbit=0 icntv=0 mult=0 trbv=1
      trig ipbit=0 icntv=0 mult=1 trbv=2
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: trig/pause-at-branch
    about: >-
      A trigger pauses tracing, which takes effect only at the next branch. A later one resumes it
      in the middle of straight code.
    rules: [TRIG-3, TRIG-1, EN-7]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          ff e0                    # 1003: jmp rax
          90                       # 1005: nop
          90                       # 1006: nop
          90                       # 1007: nop
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      d9 40 01 01 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=1
      61 05 10 00 00 00 00         # tip.pgd ipbytes=3 ip=0x1005
      71 07 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1007
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      trig ipbit=0 icntv=1 mult=0 trbv=1 icnt=1 ip=0x1001
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1003
      disabled to=0x1005
      enabled ip=0x1007
      insn ip=0x1007
      insn ip=0x1008
      disabled

  - id: trig/pause-between-branches
    about: A pause takes effect two instructions after its trigger, at the address of a FUP.
    rules: [TRIG-3, TRIG-1, EN-6]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          90                       # 1003: nop
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      d9 40 01 01 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=1
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      61 03 10 00 00 00 00         # tip.pgd ipbytes=3 ip=0x1003
      71 04 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      trig ipbit=0 icntv=1 mult=0 trbv=1 icnt=1 ip=0x1001
      insn ip=0x1001
      insn ip=0x1002
      disabled ip=0x1003 to=0x1003
      enabled ip=0x1004
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: trig/count-after-resume
    about: >-
      After a pause, the count of the next trigger starts at the TIP.PGE. A RET whose CALL ran
      before the pause has a TIP.
    rules: [TRIG-3, TRIG-1, RET-10]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00           # 1000: call 0x1007
          0f 05                    # 1005: syscall
          90                       # 1007: nop
          90                       # 1008: nop
          90                       # 1009: nop
          90                       # 100a: nop
          c3                       # 100b: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      d9 40 01 01 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=1
      7d 08 10 00 00 00 00         # fup ipbytes=3 ip=0x1008
      61 08 10 00 00 00 00         # tip.pgd ipbytes=3 ip=0x1008
      71 09 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1009
      d9 40 01 01 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=1
      6d 05 10 00 00 00 00         # tip ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      trig ipbit=0 icntv=1 mult=0 trbv=1 icnt=1 ip=0x1007
      insn ip=0x1007
      disabled ip=0x1008 to=0x1008
      enabled ip=0x1009
      insn ip=0x1009
      trig ipbit=0 icntv=1 mult=0 trbv=1 icnt=1 ip=0x100a
      insn ip=0x100a
      insn ip=0x100b
      insn ip=0x1005
      disabled

  - id: trig/ip-with-count
    about: A TRIG has IP set and a count above zero.
    rules: [TRIG-2]
    level: recommended
    needs: [flow, trig, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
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
      d9 c0 01 02 00               # trig 1, count 2, FUP follows
      3d 04 10                     # fup 401004
      2d 0b 10                     # tip 40100b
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

  - id: trig/ip-without-count
    about: A TRIG has IP set and no count.
    rules: [TRIG-2]
    level: recommended
    needs: [flow, trig, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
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
      d9 80 01                     # trig 1, FUP follows
      3d 04 10                     # fup 401004
      2d 0b 10                     # tip 40100b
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

  - id: trig/count-while-disabled
    about: A TRIG has a count above zero while tracing is disabled.
    rules: [TRIG-2]
    level: recommended
    needs: [flow, trig, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          83 f9 07                     # 401004: cmp ecx, 7
          90                           # 401007: nop
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          90                           # 40100e: nop
          90                           # 40100f: nop
          0f 05                        # 401010: syscall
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
      02 23                        # psbend
      d9 40 01 02 00               # trig 1, count 2
      99 01                        # mode.exec 64-bit
      71 0b 10 40 00 00 00         # tip.pge 40100b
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

  - id: trig/count-in-loop
    about: ICNT counts instructions through turns of a loop that consumes no packets.
    rules: [TRIG-1, LOOP-2]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          eb fd                    # 1001: jmp 0x1000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      d9 40 01 0a 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=10
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1000
      insn ip=0x1001
      trig icnt=10 trbv=0x1 ip=0x1000
      insn ip=0x1000
      loop ip=0x1000
      loop ip=0x1001
      disabled ip=0x1001

  - id: trig/counts-in-a-loop
    about: A count ends the walk even inside a loop that consumes no packets.
    rules: [TRIG-1, LOOP-2]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          eb fd                    # 1001: jmp 0x1000
          0f 05                    # 1003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      d9 40 01 14 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=20
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      6d 03 10 00 00 00 00         # tip ipbytes=3 ip=0x1003
      01                           # tip.pgd ipbytes=0
    flow: |
      loop ip=0x1000
      loop ip=0x1001
      trig icntv=1 icnt=20 trbv=1
      async ip=0x1000 to=0x1003
      insn ip=0x1003
      disabled

  - id: trig/each-flag-alone
    about: >-
      IP, ICNTV and MULT are three bits, and only ICNTV sets the size. The low five bits are in no
      field.
    rules: [PKT-TRIG-1]
    level: recommended
    needs: [packets, trig]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      d9 80 01                     # trig
      d9 20 02                     # trig
      d9 a0 03                     # trig
      d9 1f 04                     # trig
      d9 5f 05 06 00               # trig
      d9 e0 07 00 00               # trig
    packets: |
      psb
      psbend
      trig ipbit=1 icntv=0 mult=0 trbv=1
      trig ipbit=0 icntv=0 mult=1 trbv=2
      trig ipbit=1 icntv=0 mult=1 trbv=3
      trig ipbit=0 icntv=0 mult=0 trbv=4
      trig ipbit=0 icntv=1 mult=0 trbv=5 icnt=6
      trig ipbit=1 icntv=1 mult=1 trbv=7 icnt=0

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
