# One fault in a good trace, and the PSB after it.
format: 1
topic: sync
vectors:
  - id: sync/undefined-in-flow
    about: >-
      An undefined first byte between flow packets is an error, and decoding is exact again from the
      next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      05                         # junk: no packet
      06                         # tnt T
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-while-off
    about: >-
      An undefined first byte while tracing is off is an error, and decoding is exact again from the
      next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      05                         # junk: no packet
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
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-extended-in-flow
    about: >-
      An undefined second byte between flow packets is an error, and decoding is exact again from
      the next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      02 ff                      # junk: no packet
      06                         # tnt T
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-extended-while-off
    about: >-
      An undefined second byte while tracing is off is an error, and decoding is exact again from
      the next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      02 ff                      # junk: no packet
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
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/reserved-ipbytes-in-flow
    about: >-
      A TIP with a reserved IPBytes between flow packets is an error, and decoding is exact again
      from the next PSB.
    rules: [PKT-TIP-3, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      ad                         # junk: no packet
      06                         # tnt T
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/reserved-ipbytes-while-off
    about: >-
      A TIP with a reserved IPBytes while tracing is off is an error, and decoding is exact again
      from the next PSB.
    rules: [PKT-TIP-3, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      ad                         # junk: no packet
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
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-in-first-psb
    about: >-
      An undefined byte in the first PSB+ is an error, and decoding is exact from the next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      05                         # junk: no packet
      02 23                      # psbend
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
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-in-later-psb
    about: >-
      An undefined byte in a PSB+ in mid-flow is an error, and decoding is exact from the next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      05                         # junk: no packet
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      06                         # tnt T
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-after-fup
    about: >-
      An undefined byte between a FUP and its TIP is an error, and decoding is exact from the next
      PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      3d 00 20                   # fup 2000, low 16 bits
      05                         # junk: no packet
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-after-ovf
    about: An undefined byte after an OVF is an error, and decoding is exact from the next PSB.
    rules: [PKT-GEN-2, END-2, PSB-7]
    level: required
    needs: [flow, overflow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      02 f3                      # ovf
      05                         # junk: no packet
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/undefined-last
    about: >-
      An undefined byte is an error even as the last of the trace, and costs no instruction that the
      packets before it prove.
    rules: [PKT-GEN-2]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      05                         # junk: no packet
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      insn ip=0x2003
      disabled
      error

  - id: sync/02-before-psb
    about: >-
      Right before a PSB stands 02, which makes an undefined packet of the PSB's first byte. The
      search for a PSB should start inside the bad packet, so that this one is not lost.
    rules: [END-2, PKT-GEN-2, END-3]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      02                         # junk: no packet
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/05-before-psb
    about: >-
      Right before a PSB stands an undefined byte. The search for a PSB should start inside the bad
      packet, so that this one is not lost.
    rules: [END-2, PKT-GEN-2, END-3]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      05                         # junk: no packet
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/02-c3-before-psb
    about: >-
      Right before a PSB stands 02 c3, which makes an undefined packet of the PSB's first byte. The
      search for a PSB should start inside the bad packet, so that this one is not lost.
    rules: [END-2, PKT-GEN-2, END-3]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      02 c3                      # junk: no packet
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/resume-while-on
    about: After an error, the FUP of the next PSB+ restarts the flow without a TIP.PGE.
    rules: [END-2, PSB-5, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      05                         # junk: no packet
      06                         # tnt T
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 00 90 00 00 00 00       # tip 9000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 90 00 00 00 00       # fup 9000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/damaged-psb
    about: A PSB with one byte wrong is an error, and the next whole one restarts decoding.
    rules: [PKT-PSB-1, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 80 02 82 02 82 02 82 02 82  # junk: a damaged PSB
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: sync/two-faults
    about: Each of two faults is reported, and the stretch between them is decoded from its PSB.
    rules: [END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          74 01                      # 2000: jz 2003
          90                         # 2002: nop
          0f 05                      # 2003: syscall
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
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      05                         # junk: no packet
      06                         # tnt T
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
      05                         # junk: no packet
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
      insn ip=0x1000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x2000
      maybe ip=0x2003
      disabled
      error
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled
