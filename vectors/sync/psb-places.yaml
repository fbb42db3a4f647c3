# One run with a PSB+ before each of its instructions in turn, and the same run decoded from that
# PSB alone.
format: 1
topic: sync
vectors:
  - id: psb/before-conditional
    about: A PSB+ at 1001 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 10 00 00 00 00       # fup 1001
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/start-at-conditional
    about: Decoding from the PSB+ at 1001 gives the rest of the same run.
    rules: [PSB-7, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 10 00 00 00 00       # fup 1001
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-call
    about: A PSB+ at 1004 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-callee
    about: A PSB+ at 2000 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/start-at-callee
    about: Decoding from the PSB+ at 2000 gives the rest of the same run.
    rules: [PSB-7, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-return
    about: A PSB+ at 2001 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 20 00 00 00 00       # fup 2001
      02 23                      # psbend
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/start-at-return
    about: Decoding from the PSB+ at 2001 gives the rest of the same run.
    rules: [PSB-7, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 20 00 00 00 00       # fup 2001
      02 23                      # psbend
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-jump
    about: A PSB+ at 1009 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 09 10 00 00 00 00       # fup 1009
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-second-conditional
    about: A PSB+ at 100c neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 0c 10 00 00 00 00       # fup 100c
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-indirect-jump
    about: A PSB+ at 100e neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 0e 10 00 00 00 00       # fup 100e
      02 23                      # psbend
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/start-at-indirect-jump
    about: Decoding from the PSB+ at 100e gives the rest of the same run.
    rules: [PSB-7, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 0e 10 00 00 00 00       # fup 100e
      02 23                      # psbend
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-target
    about: A PSB+ at 3000 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 30 00 00 00 00       # fup 3000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/before-syscall
    about: A PSB+ at 3001 neither loses nor repeats an instruction.
    rules: [PSB-6, FUP-13]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      2d 09 10                   # tip 1009, low 16 bits
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 30 00 00 00 00       # fup 3001
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/start-at-syscall
    about: Decoding from the PSB+ at 3001 gives the rest of the same run.
    rules: [PSB-7, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 30 00 00 00 00       # fup 3001
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x3001
      disabled

  - id: psb/call-after-psb
    about: A call at the very address of a PSB+ ran after it, so its return may be compressed.
    rules: [RET-8, PSB-6]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: psb/return-before-psb
    about: A compressed return in the last TNT before a PSB still finds its call.
    rules: [RET-8, PSB-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          74 01                      # 1001: jz 1004
          90                         # 1003: nop
          e8 f7 0f 00 00             # 1004: call 2000
          eb 01                      # 1009: jmp 100c
          f4                         # 100b: hlt
          75 f2                      # 100c: jnz 1000
          ff e0                      # 100e: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          c3                         # 2001: ret
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0e                         # tnt TT
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 0c 10 00 00 00 00       # fup 100c
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x3000
      insn ip=0x3001
      disabled
