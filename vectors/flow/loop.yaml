format: 1
topic: flow
vectors:
  - id: loop/jump-to-itself
    about: A TNT is pending while the code is a jump to itself. The walk must end in an error.
    rules: [LOOP-3, LOOP-1, LOOP-4, DIS-39]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          eb fe                        # 1000: jmp 1000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000
      02 23                        # psbend
      04                           # tnt N
    flow: |
      loop ip=0x1000
      error

  - id: loop/ends-somehow
    about: A decoder that reports no errors must still come out of a cycle.
    rules: [LOOP-1, LOOP-5, DIS-39]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb fe                        # 401000: jmp 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      loop ip=0x401000
      error optional=1

  - id: loop/two-jumps
    about: A TIP is pending in a cycle of two jumps.
    rules: [LOOP-6, LOOP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00                        # 401000: jmp 401002
          eb fc                        # 401002: jmp 401000
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 04 10                     # tip 401004
    flow: |
      loop ip=0x401000
      loop ip=0x401002
      error
      gap

  - id: loop/two-jumps-after-enable
    about: A TIP is pending in a cycle of two jumps that a TIP.PGE leads into.
    rules: [LOOP-6, LOOP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00                        # 401000: jmp 401002
          eb fc                        # 401002: jmp 401000
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 04 10                     # tip 401004
    flow: |
      enabled ip=0x401000
      loop ip=0x401000
      loop ip=0x401002
      error
      gap

  - id: loop/after-a-chain
    about: Five jumps lead into a cycle of three that does not hold the first.
    rules: [LOOP-6, LOOP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00 * 5                    # 401000: jmp to the next instruction
          eb 00                        # 40100a: jmp 40100c
          eb 00                        # 40100c: jmp 40100e
          eb fa                        # 40100e: jmp 40100a
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      loop ip=0x401000 * 5 + 2
      loop ip=0x40100a
      loop ip=0x40100c
      loop ip=0x40100e
      error

  - id: loop/long-cycle
    about: A TNT is pending in a cycle of 301 jumps.
    rules: [LOOP-6, LOOP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00 * 300                  # 401000: jmp to the next instruction
          e9 a3 fd ff ff               # 401258: jmp near 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      loop ip=0x401000 * 300 + 2
      loop ip=0x401258
      error

  - id: loop/direct-recursion
    about: A CALL to itself is a cycle too, although it pushes on each turn.
    rules: [LOOP-6, LOOP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e8 fb ff ff ff               # 401000: call 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      loop ip=0x401000
      error

  - id: loop/fup-outside
    about: The address of a FUP lies outside the cycle.
    rules: [LOOP-6, LOOP-2]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb fe                        # 401000: jmp 401000
          90                           # 401002: nop
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
    flow: |
      loop ip=0x401000
      error
      gap

  - id: loop/psb-outside
    about: The address in a PSB+ lies outside the cycle.
    rules: [LOOP-6, PSB-6]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          eb fe                        # 401003: jmp 401003
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      loop ip=0x401003
      error optional=1
      gap

  - id: loop/pgd-pending
    about: A TIP.PGD with no address is pending in a cycle. Binding it to the jump is a way out.
    rules: [LOOP-6, EN-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          eb fe                        # 401000: jmp 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      loop ip=0x401000
      error optional=1
      gap

  - id: loop/recovers
    about: After a cycle, decoding goes on at a later PSB.
    rules: [LOOP-6, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          eb fe                        # 401000: jmp 401000
          0f 05                        # 401002: syscall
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
      06                           # tnt T
      2d 02 10                     # tip 401002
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
      loop ip=0x401000
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: loop/entered-after-error
    about: A decoder that resumes at an IP packet after an error lands in a cycle.
    rules: [LOOP-6, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 1f 00 00               # 401001: jmp near 403000
          eb fe                        # 401006: jmp 401006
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
      06                           # tnt T
      2d 06 10                     # tip 401006
      06                           # tnt T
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
      maybe ip=0x401000
      maybe ip=0x401001
      maybe ip=0x403000
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: loop/with-nop
    about: A TNT is pending in a cycle that holds a non-branch.
    rules: [LOOP-6, LOOP-1, DIS-39]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb fd                        # 401001: jmp 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      04                           # tnt N
    flow: |
      loop ip=0x401000
      loop ip=0x401001
      error

  - id: loop/with-nop-and-call
    about: A TIP is pending in a cycle of non-branches, a call and a jump.
    rules: [LOOP-6, LOOP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          01 d8                        # 401000: add eax, ebx
          e8 01 00 00 00               # 401002: call 401008
          f4                           # 401007: hlt
          58                           # 401008: pop rax
          eb f5                        # 401009: jmp 401000
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0b 10                     # tip 40100b
    flow: |
      loop ip=0x401000
      loop ip=0x401002
      loop ip=0x401008
      loop ip=0x401009
      error
      gap

  - id: loop/with-nop-fup-outside
    about: The address of a FUP lies outside a cycle that holds a non-branch.
    rules: [LOOP-6, LOOP-2]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          eb fd                        # 401001: jmp 401000
          90                           # 401003: nop
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 03 10                     # fup 401003
      2d 04 10                     # tip 401004
    flow: |
      loop ip=0x401000
      loop ip=0x401001
      error
      gap

  - id: loop/at-end-of-trace
    about: A valid trace ends while the code spins. A decoder that walks the tail must stop.
    rules: [LOOP-1, END-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          eb fe                        # 401003: jmp 401003
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
    flow: |
      insn ip=0x401000
      loop ip=0x401003
      error optional=1

  - id: loop/before-overflow
    about: An overflow comes while the code spins.
    rules: [LOOP-1, OVF-6]
    level: required
    needs: [flow, overflow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          eb fe                        # 401003: jmp 401003
          90                           # 401005: nop
          0f 05                        # 401006: syscall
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
      06                           # tnt T
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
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
      loop ip=0x401003
      error optional=1
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: loop/left-by-interrupt
    about: A jump to itself is left by an interrupt. The number of turns is not in the trace.
    rules: [LOOP-2, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb fe                        # 401001: jmp 401001
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      2d 03 10                     # tip 401003
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      loop ip=0x401001
      async ip=0x401001 to=0x401003
      insn ip=0x401003
      disabled to=0xffffffff81000040

  - id: loop/idle
    about: An idle loop is left and re-entered three times.
    rules: [LOOP-2, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f4                           # 401000: hlt
          eb fd                        # 401001: jmp 401000
          48 cf                        # 401003: iretq
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      2d 03 10                     # tip 401003
      2d 01 10                     # tip 401001
      3d 01 10                     # fup 401001
      2d 03 10                     # tip 401003
      2d 01 10                     # tip 401001
      3d 01 10                     # fup 401001
      2d 03 10                     # tip 401003
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      loop ip=0x401000
      loop ip=0x401001
      async ip=0x401001 to=0x401003
      insn ip=0x401003
      loop ip=0x401000
      loop ip=0x401001
      async ip=0x401001 to=0x401003
      insn ip=0x401003
      loop ip=0x401000
      loop ip=0x401001
      async ip=0x401001 to=0x401003
      insn ip=0x401003
      insn ip=0x401005
      disabled

  - id: loop/left-by-disable
    about: A cycle is left by an interrupt into untraced code.
    rules: [LOOP-2, EN-6]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          eb fa                        # 401004: jmp 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 03 10                     # fup 401003
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      loop ip=0x401000
      loop ip=0x401001
      loop ip=0x401003
      loop ip=0x401004
      disabled ip=0x401003

  - id: loop/first-arrival
    about: The FUP's address lies behind the cycle's entry, so most of one turn is proven.
    rules: [LOOP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 02                        # 401001: jmp 401005
          01 d8                        # 401003: add eax, ebx
          90                           # 401005: nop
          eb fb                        # 401006: jmp 401003
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 03 10                     # fup 401003
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x401006
      loop ip=0x401003
      loop ip=0x401005
      loop ip=0x401006
      async ip=0x401003 to=0x401008
      insn ip=0x401008
      disabled

  - id: loop/psb-inside
    about: A PSB+ comes while the code spins, and an interrupt ends it.
    rules: [LOOP-2, PSB-6]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          eb fb                        # 401003: jmp 401000
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 01 10 40 00 00 00         # fup 401001
      02 23                        # psbend
      3d 01 10                     # fup 401001
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      loop ip=0x401000
      loop ip=0x401001
      loop ip=0x401003
      async ip=0x401001 to=0x401005
      insn ip=0x401005
      disabled

  - id: loop/jump-reused-after-bits
    about: A jump that repeats its target is no cycle when a bit is used on each turn.
    rules: [LOOP-6, LOOP-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 04                        # 401000: jz 401006
          eb 00                        # 401002: jmp 401004
          eb fa                        # 401004: jmp 401000
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      80                           # tnt NNNNNN
      80                           # tnt NNNNNN
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401006
      disabled

  - id: loop/jump-reused-after-tips
    about: A jump that repeats its target is no cycle when a TIP is used on each turn.
    rules: [LOOP-6, LOOP-4]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00                        # 401000: jmp 401002
          eb 00                        # 401002: jmp 401004
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 06 10                     # tip 401006
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: loop/jump-reused-after-interrupts
    about: Jumps that repeat their targets are no cycle when a transfer lies between the turns.
    rules: [LOOP-6, LOOP-4, FUP-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          eb 00                        # 401000: jmp 401002
          eb 00                        # 401002: jmp 401004
          eb 00                        # 401004: jmp 401006
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      3d 06 10                     # fup 401006
      2d 00 10                     # tip 401000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      async ip=0x401006 to=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      disabled

  - id: loop/call-reused-after-returns
    about: One function is called from straight code six times, with only compressed RETs between.
    rules: [LOOP-6, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 1b 00 00 00               # 401000: call 401020
          e8 16 00 00 00               # 401005: call 401020
          e8 11 00 00 00               # 40100a: call 401020
          e8 0c 00 00 00               # 40100f: call 401020
          e8 07 00 00 00               # 401014: call 401020
          e8 02 00 00 00               # 401019: call 401020
          0f 05                        # 40101e: syscall
          eb 00                        # 401020: jmp 401022
          c3                           # 401022: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fe                           # tnt TTTTTT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401020
      insn ip=0x401022
      insn ip=0x401005
      insn ip=0x401020
      insn ip=0x401022
      insn ip=0x40100a
      insn ip=0x401020
      insn ip=0x401022
      insn ip=0x40100f
      insn ip=0x401020
      insn ip=0x401022
      insn ip=0x401014
      insn ip=0x401020
      insn ip=0x401022
      insn ip=0x401019
      insn ip=0x401020
      insn ip=0x401022
      insn ip=0x40101e
      disabled

  - id: loop/chain-of-20000
    about: A valid chain of 20,000 jumps is no cycle.
    rules: [LOOP-1, LOOP-4]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x40afff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00 * 20000                # 401000: jmp to the next instruction
          74 01                        # 40ac40: jz 40ac43
          f4                           # 40ac42: hlt
          0f 05                        # 40ac43: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 20000 + 2
      insn ip=0x40ac40
      insn ip=0x40ac43
      disabled to=0xffffffff81000040

  - id: loop/chain-of-20000-to-fup
    about: The walk to a FUP passes 20,000 jumps.
    rules: [LOOP-1, LOOP-4, FUP-2]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x40afff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00 * 20000                # 401000: jmp to the next instruction
          f4                           # 40ac40: hlt
          0f 05                        # 40ac41: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 40 ac                     # fup 40ac40
      2d 41 ac                     # tip 40ac41
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 20000 + 2
      async ip=0x40ac40 to=0x40ac41
      insn ip=0x40ac41
      disabled to=0xffffffff81000040

  - id: loop/chain-of-110000
    about: No fixed limit tells a chain from a cycle. This valid one has 110,000 jumps.
    rules: [LOOP-1, LOOP-4]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x436fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 00 * 110000               # 401000: jmp to the next instruction
          74 01                        # 436b60: jz 436b63
          f4                           # 436b62: hlt
          0f 05                        # 436b63: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 110000 + 2
      insn ip=0x436b60
      insn ip=0x436b63
      disabled to=0xffffffff81000040

  - id: loop/shared-chain-of-jumps
    about: >-
      A chain of four direct jumps is entered at each link after each other link. What one walk
      has seen is no loop in the next.
    rules: [LOOP-1, INS-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          eb 01                        # 401000: jmp 401003
          f4                           # 401002: hlt
          eb 01                        # 401003: jmp 401006
          f4                           # 401005: hlt
          eb 01                        # 401006: jmp 401009
          f4                           # 401008: hlt
          eb 01                        # 401009: jmp 40100c
          f4                           # 40100b: hlt
          ff e0                        # 40100c: jmp rax
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      2d 03 10                     # tip 401003
      2d 00 10                     # tip 401000
      2d 06 10                     # tip 401006
      2d 00 10                     # tip 401000
      2d 09 10                     # tip 401009
      2d 03 10                     # tip 401003
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      2d 03 10                     # tip 401003
      2d 09 10                     # tip 401009
      2d 06 10                     # tip 401006
      2d 06 10                     # tip 401006
      2d 09 10                     # tip 401009
      2d 09 10                     # tip 401009
      2d 00 10                     # tip 401000
      2d 0e 10                     # tip 40100e
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100e
      disabled

  - id: loop/shared-chain-of-calls
    about: >-
      A chain of four direct calls is entered at each link after each other link. What one walk
      has seen is no loop in the next.
    rules: [LOOP-1, INS-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 01 00 00 00               # 401000: call 401006
          f4                           # 401005: hlt
          e8 01 00 00 00               # 401006: call 40100c
          f4                           # 40100b: hlt
          e8 01 00 00 00               # 40100c: call 401012
          f4                           # 401011: hlt
          e8 01 00 00 00               # 401012: call 401018
          f4                           # 401017: hlt
          ff e0                        # 401018: jmp rax
          0f 05                        # 40101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      2d 06 10                     # tip 401006
      2d 00 10                     # tip 401000
      2d 0c 10                     # tip 40100c
      2d 00 10                     # tip 401000
      2d 12 10                     # tip 401012
      2d 06 10                     # tip 401006
      2d 06 10                     # tip 401006
      2d 0c 10                     # tip 40100c
      2d 06 10                     # tip 401006
      2d 12 10                     # tip 401012
      2d 0c 10                     # tip 40100c
      2d 0c 10                     # tip 40100c
      2d 12 10                     # tip 401012
      2d 12 10                     # tip 401012
      2d 00 10                     # tip 401000
      2d 1a 10                     # tip 40101a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x401012
      insn ip=0x401018
      insn ip=0x40101a
      disabled
