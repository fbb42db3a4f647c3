# Reduced findings of `ptconform fuzz` in the decoder in Linux 6.12's perf. The expectations are the generator's.
format: 1
topic: found
vectors:
  - id: found/loop-with-non-branch
    about: A cycle that holds a non-branch must end as one of jumps does.
    rules: [LOOP-3]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1028"
        bytes: |
          90                       # 1028: nop
          90                       # 1029: nop
          eb fc                    # 102a: jmp 0x1028
      - at: "0x1050"
        bytes: |
          ff e0                    # 1050: jmp rax
      - at: "0x1078"
        bytes: |
          ff e0                    # 1078: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      3d 28                        # (a cut packet)
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      loop ip=0x1028
      loop ip=0x1029
      loop ip=0x102a
      error optional=1
      error optional=1

  - id: found/conditional-leaves-range
    about: A conditional branch that leaves the filter range is listed at its own address.
    rules: [EN-5, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: fuzz
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 84 fa 2f 00 00        # 1000: jz 0x4000
          ff e0                    # 1006: jmp rax
      - at: "0x4000"
        bytes: |
          ff e0                    # 4000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      disabled

  - id: found/pwre-without-mwait
    about: A PWRE with no MWAIT before it keeps its fields.
    rules: [PWR-2]
    level: required
    needs: [flow, power]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 22 00 50                  # pwre hw=0 cstate=5 substate=0
      02 62                        # exstop ipbit=0
      02 03 08 00                  # cbr ratio=8
      02 a2 05 01 00 00 00         # pwrx last=0 deepest=5 wake=0x1
    flow: |
      pwre hw=0 cstate=5 substate=0
      exstop ipbit=0
      cbr ratio=8
      pwrx last=0 deepest=5 wake=0x1

  - id: found/resume-at-fup
    about: A decoder that resumes at a FUP must not list the instruction there, which did not run.
    rules: [FUP-2, END-4]
    level: recommended
    needs: [flow, errors]
    origin: fuzz
    image:
      - at: "0x401000"
        bytes: |
          90                       # 401000: nop
          90                       # 401001: nop
          74 00                    # 401002: jz 0x401004
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      5d 00 10 40 00               # fup ipbytes=2 ip=0x401000
      02 23                        # psbend
      2d 00 10                     # tip ipbytes=1 ip=0x401000
      3d 01 10                     # fup ipbytes=1 ip=0x401001
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      maybe ip=0x401000
      maybe ip=0x401001
      maybe ip=0x401002
      error
      gap ip=0x401000
      disabled ip=0x401001

  - id: found/stacked-prefixes
    about: A run of prefixes belongs to one instruction.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          49 64 c2 50 57           # 1000: ret 0x5750
      - at: "0x1028"
        bytes: |
          ff e0                    # 1028: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      3d 28 10                     # fup ipbytes=1 ip=0x1028
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      disabled ip=0x1028

  - id: found/cut-payload
    about: What is left of a cut packet is not decoded as packets.
    rules: [PKT-GEN-4]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          c3                       # 1001: ret
      - at: "0x1028"
        bytes: |
          ff e0                    # 1028: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      2d 28                        # (a cut packet)
    flow: |
      mode.exec bits=64
      maybe ip=0x1000
      maybe ip=0x1001
      error optional=1

  - id: found/mov-cr3-disables
    about: A TIP.PGD binds to the MOV to CR3 that ends tracing, and nothing after it is listed.
    rules: [EN-8]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          0f 22 d8                 # 1000: mov cr3, rax
          ff e0                    # 1003: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 10 00 00 00 00      # pip cr3=0x10000 nr=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x1000
      disabled

  - id: found/mov-from-dr
    about: MOV from a debug register has no memory operand, whatever its mod field says.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          49 0f 21 6a              # 1000: mov r10, dr5
          ff e0                    # 1004: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      3d 04 10                     # fup ipbytes=1 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      disabled ip=0x1004

  - id: found/damage-before-psb
    about: What follows a bad byte must not swallow the start of the next PSB.
    rules: [PSB-1]
    level: required
    needs: [flow, errors, recovery]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          74 26                    # 1000: jz 0x1028
          c3                       # 1002: ret
      - at: "0x1028"
        bytes: |
          ff e0                    # 1028: jmp rax
      - at: "0x1050"
        bytes: |
          e8 23 00 00 00           # 1050: call 0x1078
          ff e0                    # 1055: jmp rax
      - at: "0x1078"
        bytes: |
          e8 23 00 00 00           # 1078: call 0x10a0
          74 49                    # 107d: jz 0x10c8
          90                       # 107f: nop
          ff e0                    # 1080: jmp rax
      - at: "0x10a0"
        bytes: |
          c3                       # 10a0: ret
      - at: "0x10c8"
        bytes: |
          ff e0                    # 10c8: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      2d 02 10                     # tip ipbytes=1 ip=0x1002
      2d 50 10                     # tip ipbytes=1 ip=0x1050
      05 7d 10 04                  # (no packet starts here)
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 7f 10                     # fup ipbytes=1 ip=0x107f
      02 23                        # psbend
      3d 80 10                     # fup ipbytes=1 ip=0x1080
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1002
      maybe ip=0x1050
      maybe ip=0x1078
      maybe ip=0x10a0
      error
      gap
      mode.exec bits=64
      insn ip=0x107f
      disabled ip=0x1080

  - id: found/far-call-does-not-push
    about: A far CALL leaves the return stack alone.
    rules: [RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          65 ff 1f                 # 1002: call far gs:[rdi]
          ff e0                    # 1005: jmp rax
      - at: "0x1028"
        bytes: |
          90                       # 1028: nop
          90                       # 1029: nop
          90                       # 102a: nop
          90                       # 102b: nop
          e8 d1 ff ff ff           # 102c: call 0x1002
          ff e0                    # 1031: jmp rax
      - at: "0x1050"
        bytes: |
          c3                       # 1050: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      2d 50 10                     # tip ipbytes=1 ip=0x1050
      06                           # tnt outcomes=T
      3d 31 10                     # fup ipbytes=1 ip=0x1031
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1028
      insn ip=0x1029
      insn ip=0x102a
      insn ip=0x102b
      insn ip=0x102c
      insn ip=0x1002
      insn ip=0x1050
      disabled ip=0x1031

  - id: found/far-return-does-not-pop
    about: A far RET leaves the return stack alone.
    rules: [RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          e8 23 00 00 00           # 1000: call 0x1028
          ff e0                    # 1005: jmp rax
      - at: "0x1028"
        bytes: |
          44 ca 17 cf              # 1028: ret far 0xcf17
      - at: "0x1050"
        bytes: |
          c3                       # 1050: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      2d 50 10                     # tip ipbytes=1 ip=0x1050
      06                           # tnt outcomes=T
      3d 05 10                     # fup ipbytes=1 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1028
      insn ip=0x1050
      disabled ip=0x1005

  - id: found/overflow-in-psb
    about: An OVF ends a PSB+ after its FUP, and tracing starts again at a TIP.PGE.
    rules: [OVF-1]
    level: required
    needs: [flow, timing, overflow]
    origin: fuzz
    config:
      mtc-freq: 3
      nom-freq: 24
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x1000"
        bytes: |
          e8 23 00 00 00           # 1000: call 0x1028
          ff e0                    # 1005: jmp rax
      - at: "0x1028"
        bytes: |
          e8 23 00 00 00           # 1028: call 0x1050
          90                       # 102d: nop
          ff e0                    # 102e: jmp rax
      - at: "0x1050"
        bytes: |
          c3                       # 1050: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 f5 28 00 4c 00         # tma ctc=0x28f5 fc=0x4c
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      59 1f                        # mtc ctc=0x1f
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e0 00 10 00 00 00 00      # tsc tsc=0x1000e0
      02 73 f8 28 00 00 00         # tma ctc=0x28f8 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 50 10                     # fup ipbytes=1 ip=0x1050
      02 f3                        # ovf
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 28 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1028
      3d 50 10                     # fup ipbytes=1 ip=0x1050
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000 max=0x1000e0  # TSC 1 to MTC 0x1f (the TSC - 76 + 3 crystal ticks of 100)
      cbr ratio=24
      mode.exec bits=64
      cbr ratio=24 optional=1
      mode.exec
      maybe ip=0x1000
      maybe ip=0x1028
      maybe ip=0x1050
      ovf
      enabled ip=0x1028
      mode.exec bits=64
      time tsc=0x1000e0  # MTC 0x1f (the TSC - 76 + 3 crystal ticks of 100)
      insn ip=0x1028
      disabled ip=0x1050

  - id: found/psb-fup-above-48-bits
    about: The FUP of a PSB+ takes its top bits from zero, not from the address before the PSB.
    rules: [IP-4]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0xffffffffffe8"
        bytes: |
          e8 23 00 00 00           # ffffffffffe8: call 0x1000000000010
          90                       # ffffffffffed: nop
          ff e0                    # ffffffffffee: jmp rax
      - at: "0x1000000000010"
        bytes: |
          74 db                    # 1000000000010: jz 0xffffffffffed
          ff e0                    # 1000000000012: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      9d e8 ff ff ff ff ff         # fup ipbytes=4 ip=0xffffffffffe8
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      dd 10 00 00 00 00 00 01 00   # fup ipbytes=6 ip=0x1000000000010
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      9d ed ff ff ff ff ff         # fup ipbytes=4 ip=0xffffffffffed
      02 23                        # psbend
      3d ee ff                     # fup ipbytes=1 ip=0xffffffffffee
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0xffffffffffe8
      mode.exec bits=64
      insn ip=0x1000000000010
      mode.exec bits=64
      insn ip=0xffffffffffed
      disabled ip=0xffffffffffee

  - id: found/psb-after-missing-code
    about: A PSB+ is a place to go on from, even if the way to its FUP runs into missing code.
    rules: [IP-4, END-3]
    level: recommended
    needs: [flow, errors, recovery]
    origin: fuzz
    image:
      - at: "0x1005"
        bytes: |
          ff e0                    # 1005: jmp rax
      - at: "0x1028"
        bytes: |
          90                       # 1028: nop
          0f 35                    # 1029: sysexit
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 28 10                     # fup ipbytes=1 ip=0x1028
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 29 10                     # fup ipbytes=1 ip=0x1029
      02 23                        # psbend
      2d 00 10                     # tip ipbytes=1 ip=0x1000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 28 10                     # fup ipbytes=1 ip=0x1028
      02 23                        # psbend
      3d 29 10                     # fup ipbytes=1 ip=0x1029
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      maybe ip=0x1000 size=5 class=call
      error
      gap
      mode.exec bits=64
      insn ip=0x1028
      disabled ip=0x1029

  - id: found/tsc-after-fup
    about: A TSC may lie between a FUP and the packet that ends its event.
    rules: [FUP-17]
    level: required
    needs: [flow, timing]
    origin: fuzz
    config:
      mtc-freq: 3
      nom-freq: 24
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 f5 28 00 4c 00         # tma ctc=0x28f5 fc=0x4c
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      19 93 f4 1d 00 00 00 00      # tsc tsc=0x1df493
      02 73 af 4c 00 37 00         # tma ctc=0x4caf fc=0x37
      02 03 18 00                  # cbr ratio=24
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000 max=0x1df493  # TSC 1 to TSC 2
      cbr ratio=24
      mode.exec bits=64
      cbr ratio=24
      disabled ip=0x1000

  - id: found/cut-psb-after-fup
    about: The trace ends inside a PSB+, after its FUP, which is no mismatch.
    rules: [END-1]
    level: required
    needs: [flow, overflow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1028"
        bytes: |
          ff e0                    # 1028: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
    flow: |
      mode.exec bits=64
      mode.exec
      maybe ip=0x1000

  - id: found/cyc-after-overflow
    about: A CYC after an overflow must not carry the clock past the timing packets that follow.
    rules: [TIME-3]
    level: recommended
    needs: [flow, timing, overflow]
    origin: fuzz
    config:
      mtc-freq: 3
      nom-freq: 24
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1028"
        bytes: |
          74 26                    # 1028: jz 0x1050
          c3                       # 102a: ret
      - at: "0x1050"
        bytes: |
          ff e0                    # 1050: jmp rax
      - at: "0x1078"
        bytes: |
          90                       # 1078: nop
          ff e0                    # 1079: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 f5 28 00 4c 00         # tma ctc=0x28f5 fc=0x4c
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      07 0e                        # cyc cycles=224
      02 f3                        # ovf
      7d 28 10 00 00 00 00         # fup ipbytes=3 ip=0x1028
      2f 6c                        # cyc cycles=1733
      19 00 04 10 00 00 00 00      # tsc tsc=0x100400
      02 73 00 29 00 00 00         # tma ctc=0x2900 fc=0x0
      04                           # tnt outcomes=N
      2d 78 10                     # tip ipbytes=1 ip=0x1078
      2f 6c                        # cyc cycles=1733
      59 21                        # mtc ctc=0x21
      3d 79 10                     # fup ipbytes=1 ip=0x1079
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000 max=0x100720  # TSC 1 to MTC 0x21 (the TSC - 0 + 8 crystal ticks of 100)
      cbr ratio=24
      mode.exec bits=64
      maybe ip=0x1000
      ovf
      insn ip=0x1028
      time min=0x100400 max=0xffffffffffffffff
      insn ip=0x102a
      insn ip=0x1078
      disabled ip=0x1079

  - id: found/next-ip-then-disable
    about: A call that ERR-NLIP binds a FUP to has no target of its own, so it is no branch to itself.
    rules: [ERR-NLIP]
    level: recommended
    needs: [flow, nlip]
    origin: fuzz
    config:
      cpu: "6/92"
    image:
      - at: "0xffffffffffe8"
        bytes: |
          ff d0                    # ffffffffffe8: call rax
          ff e0                    # ffffffffffea: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      91 e8 ff ff ff ff ff         # tip.pge ipbytes=4 ip=0xffffffffffe8
      3d ea ff                     # fup ipbytes=1 ip=0xffffffffffea
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=0
      enabled ip=0xffffffffffe8
      insn ip=0xffffffffffe8
      disabled ip=0xffffffffffe8

  - id: found/segment-after-mandatory-prefix
    about: The prefix 66 selects the instruction although another prefix stands behind it.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          66 65 0f 6d 21           # 1000: punpckhqdq xmm4, gs:[rcx]
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005
      disabled

  - id: found/cyc-with-large-tsc
    about: One cycle after a TSC above 2^55, the time is still no later than the next TSC.
    rules: [TIME-3, PKT-CYC-1]
    level: required
    needs: [flow, timing, time]
    origin: fuzz
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          0f 05                    # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 15 11 00 00 00 00 80      # tsc tsc=0x80000000001115
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      0b                           # cyc cycles=1
      2d 02 10                     # tip ipbytes=1 ip=0x1002
      01                           # tip.pgd ipbytes=0
      0b                           # cyc cycles=1
      19 17 11 00 00 00 00 80      # tsc tsc=0x80000000001117
    flow: |
      time min=0x80000000001115 max=0x80000000001117
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1002
      disabled

  - id: found/tsc-in-exit-after-overflow
    about: The same code runs before and after an overflow, and then a TSC stands between the FUP and the TIP of a VM exit.
    rules: [FUP-17, OVF-2]
    level: required
    needs: [flow, timing, overflow, vmx]
    origin: fuzz
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 1
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          0f 01 c2                 # 1003: vmlaunch
          ff e0                    # 1006: jmp rax
      - at: "0x1028"
        bytes: |
          90                       # 1028: nop
          ff e0                    # 1029: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 00 00 00 00 00         # tma ctc=0x0 fc=0x0
      02 03 18 00                  # cbr ratio=24
      02 43 00 10 00 00 00 00      # pip cr3=0x10000 nr=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 f3                        # ovf
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 c8 01 00 00 00 00         # vmcs pointer=0x1000
      02 43 01 10 00 00 00 00      # pip cr3=0x10000 nr=1
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      3d 28 10                     # fup ipbytes=1 ip=0x1028
      19 40 00 10 00 00 00 00      # tsc tsc=0x100040
      02 73 40 00 00 00 00         # tma ctc=0x40 fc=0x0
      02 43 00 10 00 00 00 00      # pip cr3=0x10000 nr=0
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      3d 29 10                     # fup ipbytes=1 ip=0x1029
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000 max=0x100040
      cbr ratio=24
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      maybe ip=0x1000 bits=64
      maybe ip=0x1003 bits=64
      ovf
      insn ip=0x1000 bits=64
      vmcs pointer=0x1000
      insn ip=0x1003 bits=64
      pip cr3=0x10000 nr=1
      async to=0x1028 ip=0x1028
      pip cr3=0x10000 nr=0
      time tsc=0x100040
      insn ip=0x1028 bits=64
      disabled ip=0x1029

  - id: found/tsc-in-exit-after-overflow-while-off
    about: An overflow ends while tracing is off, the same code runs again, and then a TSC stands between the FUP and the TIP of a VM exit.
    rules: [FUP-17, OVF-3]
    level: required
    needs: [flow, timing, overflow, vmx]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          0f 01 c2                 # 1003: vmlaunch
      - at: "0x1028"
        bytes: |
          90                       # 1028: nop
          ff e0                    # 1029: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 43 00 10 00 00 00 00      # pip cr3=0x10000 nr=0
      99 01                        # mode.exec csl=1 csd=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 f3                        # ovf
      99 01                        # mode.exec csl=1 csd=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      02 c8 01 00 00 00 00         # vmcs pointer=0x1000
      02 43 01 10 00 00 00 00      # pip cr3=0x10000 nr=1
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      3d 28 10                     # fup ipbytes=1 ip=0x1028
      19 40 00 10 00 00 00 00      # tsc tsc=0x100040
      02 43 00 10 00 00 00 00      # pip cr3=0x10000 nr=0
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      3d 29 10                     # fup ipbytes=1 ip=0x1029
      01                           # tip.pgd ipbytes=0
    flow: |
      pip cr3=0x10000 nr=0
      maybe ip=0x1000
      maybe ip=0x1003
      ovf
      enabled ip=0x1000
      insn ip=0x1000
      vmcs pointer=0x1000
      insn ip=0x1003
      pip cr3=0x10000 nr=1
      async to=0x1028 ip=0x1028
      pip cr3=0x10000 nr=0
      insn ip=0x1028
      disabled ip=0x1029

  - id: found/huge-cyc-before-psb
    about: Damage gives a CYC a count above 2^59. From the next PSB on, the time is that of its TSC.
    rules: [END-5, TIME-15]
    level: recommended
    needs: [flow, timing, time]
    origin: fuzz
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          90                       # 1002: nop
          0f 05                    # 1003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      ff ff ff ff ff ff ff ff 4c   # cyc cycles=702561541869797375
      04                           # tnt outcomes=N
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 07 00 10 00 00 00 00      # tsc tsc=0x100007
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0
      3d 02 10                     # fup ipbytes=1 ip=0x1002
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      maybe ip=0x1000
      gap
      time tsc=0x100007
      insn ip=0x1002
      insn ip=0x1003
      disabled
