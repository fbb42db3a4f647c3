# Goldmont: a FUP with the address after an instruction, where that of the instruction is due.
format: 1
topic: errata
vectors:
  - id: quirks/nlip-int3
    about: >-
      The FUP names the address after the INT3. The INT3 ran, tracing stopped there, and there is no
      error.
    rules: [ERR-NLIP, DIS-31]
    level: recommended
    needs: [flow, nlip]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          cc                         # 1000: int3
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      3d 00 10                   # fup 1000, low 16 bits
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      disabled

  - id: quirks/nlip-int
    about: The FUP names the address after the INT, which ran and takes no TIP but the FUP's.
    rules: [ERR-NLIP, DIS-31]
    level: recommended
    needs: [flow, nlip]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          cd 80                      # 1001: int 0x80
          f4                         # 1003: hlt
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 03 10                   # fup 1003, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/nlip-syscall
    about: The FUP names the address after the SYSCALL, which ran and takes no TIP but the FUP's.
    rules: [ERR-NLIP, DIS-31]
    level: recommended
    needs: [flow, nlip]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
          f4                         # 1003: hlt
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 03 10                   # fup 1003, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/nlip-indirect-jump
    about: The FUP names the address after the JMP, which ran and takes no TIP but the FUP's.
    rules: [ERR-NLIP, DIS-31]
    level: recommended
    needs: [flow, nlip]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ff e0                      # 1001: jmp rax
          f4                         # 1003: hlt
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 03 10                   # fup 1003, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/nlip-far-return
    about: The FUP names the address after the IRETQ, which ran and takes no TIP but the FUP's.
    rules: [ERR-NLIP, DIS-31]
    level: recommended
    needs: [flow, nlip]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          48 cf                      # 1001: iretq
          f4                         # 1003: hlt
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 03 10                   # fup 1003, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/nlip-call-pushes
    about: >-
      An indirect call with such a FUP still leaves its return address, for a compressed return.
    rules: [ERR-NLIP, RET-2]
    level: recommended
    needs: [flow, nlip, ret-compression]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          ff d0                      # 1000: call rax
          0f 05                      # 1002: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 02 10                   # fup 1002, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1000 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1002
      disabled

  - id: quirks/nlip-ret-pops
    about: >-
      A return with such a FUP still uses up its return address, so the next one goes to the outer
      caller.
    rules: [ERR-NLIP, RET-5]
    level: recommended
    needs: [flow, nlip, ret-compression]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00             # 1000: call 1007
          0f 05                      # 1005: syscall
          e8 01 00 00 00             # 1007: call 100d
          c3                         # 100c: ret
          c3                         # 100d: ret
          f4                         # 100e: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 0e 10                   # fup 100e, low 16 bits
      2d 0c 10                   # tip 100c, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x100d
      async ip=0x100d to=0x100c optional=1
      insn ip=0x100c
      insn ip=0x1005
      disabled

  - id: quirks/nlip-clean
    about: A FUP with the instruction's own address keeps its meaning on Goldmont.
    rules: [FUP-3, ERR-NLIP]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ff e0                      # 1001: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: quirks/nlip-clean-direct-jump
    about: A FUP with the address after a direct jump is reached by following that jump.
    rules: [FUP-2, ERR-NLIP]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          eb 01                      # 1000: jmp 1003
          c3                         # 1002: ret
          90                         # 1003: nop
          eb fc                      # 1004: jmp 1002
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 02 10                   # fup 1002, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      disabled

  - id: quirks/nlip-too-far
    about: >-
      A FUP two instructions on is not this quirk: the code contradicts the trace.
    rules: [INS-20, ERR-NLIP]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ff e0                      # 1001: jmp rax
          90                         # 1003: nop
          f4                         # 1004: hlt
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 04 10                   # fup 1004, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/nlip-conditional
    about: A FUP after a conditional branch that has no TNT bit is not this quirk.
    rules: [INS-20, ERR-NLIP]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    config: {cpu: "6/92"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 fd                      # 1001: jz 1000
          f4                         # 1003: hlt
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 03 10                   # fup 1003, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/nlip-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-NLIP, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          cc                         # 1001: int3
          90                         # 1002: nop
          f4                         # 1003: hlt
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 02 10                   # fup 1002, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled
