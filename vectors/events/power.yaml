format: 1
topic: events
vectors:
  - id: power/mwait
    about: A sleep by MWAIT. MWAIT and EXSTOP share the address of the FUP, which takes no TIP.
    rules: [PWR-1, PWR-2, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/pwre-shares-the-address
    about: PWRE and PWRX take their place from the FUP of the EXSTOP too.
    rules: [PWR-2, PWR-4]
    level: recommended
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          0f 01 c9                     # 401004: mwait
          01 d8                        # 401007: add eax, ebx
          90                           # 401009: nop
          90                           # 40100a: nop
          ff e0                        # 40100b: jmp rax
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      mwait hints=0x21 ext=1 ip=0x401004
      pwre hw=0 cstate=2 substate=1 ip=0x401004
      exstop ipbit=1 ip=0x401004
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1 ip=0x401004
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100d
      disabled

  - id: power/mwait-with-time
    about: On waking, TSC, TMA and CBR come before the PWRX.
    rules: [PWR-1, PWR-2]
    level: required
    needs: [flow, timing, power]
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
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6b                           # cyc 13
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      02 03 21 00                  # cbr 33
      02 a2 26 04 00 00 00         # pwrx last 2, deepest 6, woken by a store
      59 25                        # mtc 25
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=33
      pwrx last=2 deepest=6 wake=4
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/woken-by-interrupt
    about: The interrupt that ends a sleep has a FUP of its own at the same address.
    rules: [PWR-1, FUP-3]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      3d 04 10                     # fup 401004
      4d 00 20 51 00               # tip 512000
      4d 04 10 40 00               # tip 401004
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401001
      async ip=0x401004 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/woken-into-untraced-code
    about: The interrupt that ends a sleep disables tracing.
    rules: [PWR-1, EN-6]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      3d 04 10                     # fup 401004
      01                           # tip.pgd, no address
      31 04 10                     # tip.pge 401004
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401001
      disabled ip=0x401004
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/twice
    about: Two sleeps at one address have their own fields.
    rules: [PWR-2]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          75 fa                        # 401004: jnz 401000
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 12 04 00 00 00         # pwrx last 1, deepest 2, woken by a store
      06                           # tnt T
      02 c2 32 00 00 00 02 00 00 00  # mwait hints 32, extensions 2
      02 22 00 32                  # pwre state 3, sub-state 2
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 35 08 00 00 00         # pwrx last 3, deepest 5, woken by hardware
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=1 deepest=2 wake=4
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401000
      mwait hints=0x32 ext=2 ip=0x401001
      pwre hw=0 cstate=3 substate=2
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=3 deepest=5 wake=8
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      disabled

  - id: power/deeper
    about: A second PWRE during one sleep has its own fields.
    rules: [PWR-2, DIS-21]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 22 00 63                  # pwre state 6, sub-state 3
      02 03 15 00                  # cbr 21
      02 a2 67 01 00 00 00         # pwrx last 6, deepest 7, woken by an interrupt
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      pwre hw=0 cstate=6 substate=3
      cbr ratio=21
      pwrx last=6 deepest=7 wake=1
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/hlt
    about: A sleep by HLT has a PWRE with no MWAIT before it.
    rules: [PWR-1, DIS-21]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f4                           # 401001: hlt
          01 d8                        # 401002: add eax, ebx
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 22 00 12                  # pwre state 1, sub-state 2
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 13 01 00 00 00         # pwrx last 1, deepest 3, woken by an interrupt
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      pwre hw=0 cstate=1 substate=2
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=1 deepest=3 wake=1
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      disabled

  - id: power/mwait-without-pwre
    about: An MWAIT is followed by EXSTOP with no PWRE.
    rules: [PWR-2, PWR-3, PWR-1, PWR-4]
    level: recommended
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 f3 00 00 00 03 00 00 00  # mwait hints f3, extensions 3
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      mwait hints=0xf3 ext=3 ip=0x401004
      exstop ipbit=1 ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/exstop-alone
    about: A change of frequency gives EXSTOP, FUP and CBR.
    rules: [PWR-3, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          01 d8                        # 401002: add eax, ebx
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 02 10                     # fup 401002
      02 03 15 00                  # cbr 21
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      exstop ipbit=1 ip=0x401002
      cbr ratio=21
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      disabled

  - id: power/exstop-after-direct-branches
    about: >-
      The walk to the FUP of an EXSTOP passes a jump and a call. The event is kept until it ends.
    rules: [FUP-7, FUP-2]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 08                        # 401001: jmp 40100b
          01 d8                        # 401003: add eax, ebx
          90                           # 401005: nop
          83 f9 07                     # 401006: cmp ecx, 7
          0f 05                        # 401009: syscall
          90                           # 40100b: nop
          e8 f2 ff ff ff               # 40100c: call 401003
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 06 10                     # fup 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x401003
      insn ip=0x401005
      exstop ipbit=1 ip=0x401006
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: power/exstop-at-branch
    about: The FUP of an EXSTOP names an indirect jump, which then takes the TIP.
    rules: [FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      2d 03 10                     # tip 401003
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      exstop ipbit=1 ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      disabled

  - id: power/exstop-at-once
    about: The FUP of an EXSTOP names the target of the last TIP.
    rules: [FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          90                           # 401002: nop
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      02 e2                        # exstop, FUP follows
      3d 02 10                     # fup 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      exstop ipbit=1 ip=0x401002
      insn ip=0x401002
      insn ip=0x401003
      disabled

  - id: power/exstop-twice-at-one-address
    about: Execution stops twice before one instruction.
    rules: [FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      exstop ipbit=1 ip=0x401004
      exstop ipbit=1 ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/exstop-on-turn-3
    about: An EXSTOP on the third turn of a loop.
    rules: [FUP-7, FUP-2]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          ff c9                        # 401003: dec ecx
          75 f9                        # 401005: jnz 401000
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      exstop ipbit=1 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: power/exstop-without-ip
    about: An EXSTOP with IP clear does not own the FUP after it.
    rules: [PWR-3, FUP-3, FUP-7, PWR-4]
    level: recommended
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 62                        # exstop
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      exstop ipbit=0
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: power/fup-is-last-ip
    about: The TIP after the FUP of an EXSTOP is compressed against it.
    rules: [FUP-7, IP-2]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 11 00               # 401000: jmp near 512000
      - at: "0x512000"
        bytes: |
          ff e0                        # 512000: jmp rax
          0f 05                        # 512002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      5d 00 20 51 00               # fup 512000
      2d 02 20                     # tip 512002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      exstop ipbit=1 ip=0x512000
      insn ip=0x512000
      insn ip=0x512002
      disabled

  - id: power/out-of-context
    about: Out of context a sleep has no MWAIT and no FUP.
    rules: [PWR-1, EN-3]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 22 00 21                  # pwre state 2, sub-state 1
      02 62                        # exstop
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      pwre
      exstop ipbit=0
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: power/out-of-range
    about: Outside the filter range a sleep has its FUP, which starts no walk.
    rules: [EN-3, PWR-1, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
      - at: "0x403000"
        bytes: |
          0f 01 c9                     # 403000: mwait
          0f 05                        # 403003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 00 30                     # fup 403000
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      mwait hints=0x21 ext=1 ip=0x403000
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x403000
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: power/mwait-before-exstop-without-ip
    about: An MWAIT before an EXSTOP with IP clear is accepted.
    rules: [PWR-1, PWR-4, FUP-7]
    level: recommended
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 62                        # exstop
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      mwait hints=0x21 ext=1 optional=1
      pwre hw=0 cstate=2 substate=1 optional=1
      exstop ipbit=0
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: power/mwait-without-address
    about: >-
      An MWAIT shares the address of its EXSTOP, which here has none. It is reported all the same,
      although no FUP ever follows.
    rules: [PWR-4, PWR-2, FUP-7]
    level: recommended
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 05                    # 1000: syscall
          90                       # 1002: nop
          0f 05                    # 1003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 c2 21 00 00 00 01 00 00 00  # mwait hints=0x21 ext=1
      02 22 00 21                  # pwre hw=0 cstate=2 substate=1
      02 62                        # exstop ipbit=0
      02 03 08 00                  # cbr ratio=8
      02 a2 22 01 00 00 00         # pwrx last=2 deepest=2 wake=0x1
      71 02 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1002
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled
      mwait hints=0x21 ext=1
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=0
      cbr ratio=8
      pwrx last=2 deepest=2 wake=1
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      disabled

  - id: power/psb-on-waking
    about: >-
      A PSB+ comes between the sleep and its PWRX. Newer versions of libipt take the two for one
      compound event, which no PSB may divide.
    rules: [PWR-1, PSB-6, PWR-4]
    level: recommended
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 01 10 40 00 00 00         # fup 401001
      02 23                        # psbend
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/pad-inside
    about: PADs lie between the packets of a sleep.
    rules: [FUP-17, PWR-2]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      00                           # pad
      02 22 00 21                  # pwre state 2, sub-state 1
      00 * 2                       # pad
      02 e2                        # exstop, FUP follows
      00 * 3                       # pad
      3d 01 10                     # fup 401001
      00                           # pad
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/timing-inside
    about: CYC and MTC lie between MWAIT, PWRE and EXSTOP.
    rules: [PWR-2, TIME-9]
    level: required
    needs: [flow, timing, power]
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
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6b                           # cyc 13
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      59 25                        # mtc 25
      02 22 00 21                  # pwre state 2, sub-state 1
      6b                           # cyc 13
      59 26                        # mtc 26
      6b                           # cyc 13
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      59 27                        # mtc 27
      02 03 15 00                  # cbr 21
      02 a2 56 01 00 00 00         # pwrx last 5, deepest 6, woken by an interrupt
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=5 deepest=6 wake=1
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/mtc-before-fup
    about: An MTC lies between an EXSTOP and its FUP. The SDM does not settle whether it can.
    rules: [FUP-21]
    level: unspecified
    needs: [flow, timing, power]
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
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 e2                        # exstop, FUP follows
      59 25                        # mtc 25
      3d 04 10                     # fup 401004
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      exstop ipbit=1 ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/fup-missing
    about: An EXSTOP with IP set is followed by a TIP.
    rules: [FUP-7]
    level: required
    needs: [flow, power, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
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
      02 e2                        # exstop, FUP follows
      2d 08 10                     # tip 401008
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

  - id: power/overflow-inside
    about: An overflow swallows the EXSTOP of a sleep. Its MWAIT is not given to the next EXSTOP.
    rules: [OVF-6, PWR-2]
    level: required
    needs: [flow, overflow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 01 c9                     # 401003: mwait
          ff e0                        # 401006: jmp rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 f3                        # ovf
      7d 08 10 40 00 00 00         # fup 401008
      02 e2                        # exstop, FUP follows
      3d 0c 10                     # fup 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401006
      mwait hints=0x21 ext=1 optional=1
      pwre hw=0 cstate=2 substate=1 optional=1
      ovf
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      exstop ipbit=1 ip=0x40100c
      insn ip=0x40100c
      disabled

  - id: power/80000-in-a-row
    about: 80,000 EXSTOPs come while tracing is disabled.
    rules: [PWR-3, EN-3]
    level: required
    needs: [flow, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      02 62 * 80000                # exstop
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      exstop ipbit=0 * 80000
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: power/hardware-entry
    about: >-
      Hardware chooses a sleep state. The PWRE has its HW bit set, and the reserved bits beside it.
    rules: [PWR-2, PKT-PWRE-1, PKT-GEN-3]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 ff 21                  # pwre by hardware, state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 00                  # cbr 21
      02 a2 23 08 00 00 00         # pwrx last 2, deepest 3, woken by hardware
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=1 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=2 deepest=3 wake=8
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/reserved-bits
    about: The reserved bits of MODE.Exec, MWAIT, PWRX and CBR are set in a sleep and an interrupt.
    rules: [PKT-GEN-3, PWR-1]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 ff ff ff fd ff ff ff  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 01 10                     # fup 401001
      02 03 15 ff                  # cbr 21
      02 a2 23 f1 ff ff ff         # pwrx last 2, deepest 3
      3d 04 10                     # fup 401004
      99 19                        # mode.exec 64-bit
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mwait hints=0x21 ext=1 ip=0x401001
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401001
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401001
      mode.exec bits=64
      async ip=0x401004 to=0x401006
      insn ip=0x401006
      disabled
