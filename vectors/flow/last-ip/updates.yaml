# What sets last IP, what resets it and what leaves it alone.
format: 1
topic: flow
vectors:
  - id: last-ip/first-fup-1
    about: The FUP of the first PSB+ may use IPBytes 1, against zero.
    rules: [IP-4, IP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x9230"
        bytes: |
          90                         # 9230: nop
          0f 05                      # 9231: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      3d 30 92                   # fup 9230, low 16 bits
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x9230
      insn ip=0x9231
      disabled

  - id: last-ip/first-pge-1
    about: The first TIP.PGE may use IPBytes 1, against zero.
    rules: [IP-4, IP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x9230"
        bytes: |
          90                         # 9230: nop
          0f 05                      # 9231: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 30 92                   # tip.pge 9230, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x9230
      insn ip=0x9230
      insn ip=0x9231
      disabled

  - id: last-ip/psb-resets-pge-1
    about: >-
      A PSB met while tracing is off clears a kernel last IP, so IPBytes 1 gives a low address.
    rules: [IP-4, PSB-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffffff81001000"
        bytes: |
          48 0f 07                   # ffffffff81001000: sysret
      - at: "0x9230"
        bytes: |
          90                         # 9230: nop
          0f 05                      # 9231: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 81 ff ff       # fup ffffffff81001000
      02 23                      # psbend
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 30 92                   # tip.pge 9230, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0xffffffff81001000
      disabled
      enabled ip=0x9230
      insn ip=0x9230
      insn ip=0x9231
      disabled

  - id: last-ip/first-fup-2
    about: The FUP of the first PSB+ may use IPBytes 2, against zero.
    rules: [IP-4, IP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x92345670"
        bytes: |
          90                         # 92345670: nop
          0f 05                      # 92345671: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 70 56 34 92             # fup 92345670, low 32 bits
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x92345670
      insn ip=0x92345671
      disabled

  - id: last-ip/first-pge-2
    about: The first TIP.PGE may use IPBytes 2, against zero.
    rules: [IP-4, IP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x92345670"
        bytes: |
          90                         # 92345670: nop
          0f 05                      # 92345671: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      51 70 56 34 92             # tip.pge 92345670, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x92345670
      insn ip=0x92345670
      insn ip=0x92345671
      disabled

  - id: last-ip/psb-resets-pge-2
    about: >-
      A PSB met while tracing is off clears a kernel last IP, so IPBytes 2 gives a low address.
    rules: [IP-4, PSB-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffffff81001000"
        bytes: |
          48 0f 07                   # ffffffff81001000: sysret
      - at: "0x92345670"
        bytes: |
          90                         # 92345670: nop
          0f 05                      # 92345671: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 81 ff ff       # fup ffffffff81001000
      02 23                      # psbend
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      51 70 56 34 92             # tip.pge 92345670, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0xffffffff81001000
      disabled
      enabled ip=0x92345670
      insn ip=0x92345670
      insn ip=0x92345671
      disabled

  - id: last-ip/first-fup-4
    about: The FUP of the first PSB+ may use IPBytes 4, against zero.
    rules: [IP-4, IP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x723456789ab0"
        bytes: |
          90                         # 723456789ab0: nop
          0f 05                      # 723456789ab1: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      9d b0 9a 78 56 34 72       # fup 723456789ab0, low 48 bits
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x723456789ab0
      insn ip=0x723456789ab1
      disabled

  - id: last-ip/first-pge-4
    about: The first TIP.PGE may use IPBytes 4, against zero.
    rules: [IP-4, IP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x723456789ab0"
        bytes: |
          90                         # 723456789ab0: nop
          0f 05                      # 723456789ab1: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      91 b0 9a 78 56 34 72       # tip.pge 723456789ab0, low 48 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x723456789ab0
      insn ip=0x723456789ab0
      insn ip=0x723456789ab1
      disabled

  - id: last-ip/psb-resets-pge-4
    about: >-
      A PSB met while tracing is off clears a kernel last IP, so IPBytes 4 gives a low address.
    rules: [IP-4, PSB-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffffff81001000"
        bytes: |
          48 0f 07                   # ffffffff81001000: sysret
      - at: "0x723456789ab0"
        bytes: |
          90                         # 723456789ab0: nop
          0f 05                      # 723456789ab1: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 81 ff ff       # fup ffffffff81001000
      02 23                      # psbend
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      91 b0 9a 78 56 34 72       # tip.pge 723456789ab0, low 48 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0xffffffff81001000
      disabled
      enabled ip=0x723456789ab0
      insn ip=0x723456789ab0
      insn ip=0x723456789ab1
      disabled

  - id: last-ip/psb-resets-fup-1
    about: The FUP of a PSB+ in mid-flow is rebuilt from zero, not from the address before the PSB.
    rules: [IP-4, PSB-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x70001000"
        bytes: |
          74 01                      # 70001000: jz 70001003
          90                         # 70001002: nop
          e9 28 82 00 90             # 70001003: jmp 9230
      - at: "0x9230"
        bytes: |
          90                         # 9230: nop
          74 01                      # 9231: jz 9234
          90                         # 9233: nop
          0f 05                      # 9234: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 70 00 00       # fup 70001000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      3d 30 92                   # fup 9230, low 16 bits
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x70001000
      insn ip=0x70001003
      insn ip=0x9230
      insn ip=0x9231
      insn ip=0x9234
      disabled

  - id: last-ip/psb-resets-fup-2
    about: The FUP of a PSB+ in mid-flow is rebuilt from zero, not from the address before the PSB.
    rules: [IP-4, PSB-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x100001000"
        bytes: |
          74 01                      # 100001000: jz 100001003
          90                         # 100001002: nop
          e9 68 46 34 92             # 100001003: jmp 92345670
      - at: "0x92345670"
        bytes: |
          90                         # 92345670: nop
          74 01                      # 92345671: jz 92345674
          90                         # 92345673: nop
          0f 05                      # 92345674: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 01 00       # fup 100001000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 70 56 34 92             # fup 92345670, low 32 bits
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x100001000
      insn ip=0x100001003
      insn ip=0x92345670
      insn ip=0x92345671
      insn ip=0x92345674
      disabled

  - id: last-ip/pge-after-psb-fup
    about: The address in the FUP of a PSB+ still counts after a TIP.PGD without one.
    rules: [IP-2, IP-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f0000401000"
        bytes: |
          0f 05                      # 7f0000401000: syscall
          90                         # 7f0000401002: nop
          0f 05                      # 7f0000401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 7f       # fup 7f0000401000
      02 23                      # psbend
      01                         # tip.pgd, no address
      31 02 10                   # tip.pge 7f0000401002, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f0000401000
      disabled
      enabled ip=0x7f0000401002
      insn ip=0x7f0000401002
      insn ip=0x7f0000401003
      disabled

  - id: last-ip/fup-of-psb
    about: The FUP in a PSB+ sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          90                         # 7f2000: nop
          ff e0                      # 7f2001: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 20 7f 00 00 00       # fup 7f2000
      02 23                      # psbend
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      insn ip=0x7f2001
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-of-mode-tsx
    about: The FUP after a MODE.TSX sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          c7 f8 fa 0f 00 00          # 7f2000: xbegin 7f3000
          ff e0                      # 7f2006: jmp rax
      - at: "0x7f3000"
        bytes: |
          ff e0                      # 7f3000: jmp rax
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      99 21                      # mode.tsx in a transaction
      5d 00 20 7f 00             # fup 7f2000, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      61 00 00 00 09 00 00         # tip.pgd 9000000
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      mode.tsx intx=1 optional=1
      insn ip=0x7f2006
      insn ip=0x7f3000
      disabled to=0x9000000

  - id: last-ip/fup-of-ptw
    about: The FUP after a PTW sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          f3 0f ae e0                # 7f2000: ptwrite eax
          ff e0                      # 7f2004: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      02 92 34 12 00 00          # ptw 1234, IP bit set
      5d 00 20 7f 00             # fup 7f2000, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      ptw payload=0x1234 ip=0x7f2000
      insn ip=0x7f2004
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-of-exstop
    about: The FUP after an EXSTOP sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          90                         # 7f2000: nop
          ff e0                      # 7f2001: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      02 e2                      # exstop, IP bit set
      5d 00 20 7f 00             # fup 7f2000, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      exstop ip=0x7f2000
      insn ip=0x7f2000
      insn ip=0x7f2001
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-of-bep
    about: The FUP after a BEP sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          90                         # 7f2000: nop
          ff e0                      # 7f2001: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      02 63 04                   # bbp type 4, 8-byte items
      0c 01 00 00 00 00 00 00 00  # bip 1
      02 b3                      # bep, IP bit set
      5d 00 20 7f 00             # fup 7f2000, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      bip type=4 id=1 payload=1 ip=0x7f2000
      insn ip=0x7f2000
      insn ip=0x7f2001
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-of-mode-exec
    about: The FUP after a MODE.Exec sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          fb                         # 7f2000: sti
          ff e0                      # 7f2001: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      99 05                      # mode.exec 64-bit, IF set
      5d 01 20 7f 00             # fup 7f2001, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      insn ip=0x7f2001
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-of-cfe
    about: The FUP after a CFE sets last IP, and the IRET's TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          48 cf                      # 7f2000: iretq
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      02 13 82 00                # cfe type 2, vector 0, IP bit set
      5d 00 20 7f 00             # fup 7f2000, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe type=2 ip=0x7f2000
      insn ip=0x7f2000
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-of-ovf
    about: The FUP after an OVF sets last IP, and the next TIP builds on it.
    rules: [IP-2]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                      # 401000: jmp rax
      - at: "0x7f2000"
        bytes: |
          90                         # 7f2000: nop
          ff e0                      # 7f2001: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
      - at: "0x403000"
        bytes: |
          90                         # 403000: nop
          f4                         # 403001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      02 f3                      # ovf
      7d 00 20 7f 00 00 00       # fup 7f2000
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      ovf
      insn ip=0x7f2000
      insn ip=0x7f2001
      insn ip=0x7f3000
      disabled

  - id: last-ip/fup-while-off
    about: An EXSTOP's FUP sets last IP although the address is filtered out and starts no flow.
    rules: [IP-2, EN-3]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                      # 401000: jmp rax
      - at: "0x7f3000"
        bytes: |
          0f 05                      # 7f3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      21 00 20                   # tip.pgd 402000, low 16 bits
      02 e2                      # exstop, IP bit set
      5d 00 20 7f 00             # fup 7f2000, low 32 bits
      31 00 30                   # tip.pge 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x402000
      exstop
      enabled ip=0x7f3000
      insn ip=0x7f3000
      disabled

  - id: last-ip/direct-jump-leaves-it
    about: A direct jump to another 64 KB does not move last IP, so a TIP of two bytes leads back.
    rules: [IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          ff e0                      # 7f2000: jmp rax
      - at: "0x403000"
        bytes: |
          0f 05                      # 403000: syscall
      - at: "0x7f3000"
        bytes: |
          90                         # 7f3000: nop
          f4                         # 7f3001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      2d 00 30                   # tip 403000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      insn ip=0x403000
      disabled

  - id: last-ip/tnt-leaves-it
    about: A taken conditional branch to another 64 KB does not move last IP.
    rules: [IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 84 fa 0f 3f 00          # 401000: jz 7f2000
      - at: "0x7f2000"
        bytes: |
          ff e0                      # 7f2000: jmp rax
      - at: "0x403000"
        bytes: |
          0f 05                      # 403000: syscall
      - at: "0x7f3000"
        bytes: |
          90                         # 7f3000: nop
          f4                         # 7f3001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      06                         # tnt T
      2d 00 30                   # tip 403000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      insn ip=0x403000
      disabled

  - id: last-ip/compressed-ret-leaves-it
    about: A compressed return to another 64 KB does not move last IP.
    rules: [IP-5]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x7f2000"
        bytes: |
          ff d0                      # 7f2000: call rax
          ff e0                      # 7f2002: jmp rax
      - at: "0x401000"
        bytes: |
          c3                         # 401000: ret
      - at: "0x403000"
        bytes: |
          0f 05                      # 403000: syscall
      - at: "0x7f3000"
        bytes: |
          90                         # 7f3000: nop
          f4                         # 7f3001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 20 7f 00 00 00       # fup 7f2000
      02 23                      # psbend
      4d 00 10 40 00             # tip 401000, low 32 bits
      06                         # tnt T
      2d 00 30                   # tip 403000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f2000
      insn ip=0x401000
      insn ip=0x7f2002
      insn ip=0x403000
      disabled

  - id: last-ip/mode-change-leaves-it
    about: A change of mode does not clear last IP.
    rules: [IP-5]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                      # 401000: jmp far [rax]
      - at: "0x403000"
        bits: 32
        bytes: |
          40                         # 403000: inc eax
          0f 34                      # 403001: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      2d 00 30                   # tip 403000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403001
      disabled

  - id: last-ip/no-address-leaves-it
    about: TIP.PGD without an address does not clear last IP, however often it comes.
    rules: [IP-3, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f0000401000"
        bytes: |
          0f 05                      # 7f0000401000: syscall
          0f 05                      # 7f0000401002: syscall
          90                         # 7f0000401004: nop
          0f 05                      # 7f0000401005: syscall
      - at: "0x1002"
        bytes: |
          90                         # 1002: nop
          f4                         # 1003: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 7f       # fup 7f0000401000
      02 23                      # psbend
      01                         # tip.pgd, no address
      31 02 10                   # tip.pge 7f0000401002, low 16 bits
      01                         # tip.pgd, no address
      51 04 10 40 00             # tip.pge 7f0000401004, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f0000401000
      disabled
      enabled ip=0x7f0000401002
      insn ip=0x7f0000401002
      disabled
      enabled ip=0x7f0000401004
      insn ip=0x7f0000401004
      insn ip=0x7f0000401005
      disabled

  - id: last-ip/no-address-after-fup
    about: After an interrupt that turns tracing off, last IP is the FUP's address.
    rules: [IP-3, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 3f 00             # 401000: jmp 7f2000
      - at: "0x7f2000"
        bytes: |
          90                         # 7f2000: nop
          90                         # 7f2001: nop
          0f 05                      # 7f2002: syscall
      - at: "0x402001"
        bytes: |
          f4                         # 402001: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      5d 01 20 7f 00             # fup 7f2001, low 32 bits
      01                         # tip.pgd, no address
      31 01 20                   # tip.pge 7f2001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x7f2000
      disabled ip=0x7f2001
      enabled ip=0x7f2001
      insn ip=0x7f2001
      insn ip=0x7f2002
      disabled

  - id: last-ip/no-address-is-not-last-ip
    about: >-
      A TIP.PGD without an address does not name last IP, so it does not belong to the direct jump
      there but to the conditional branch after it.
    rules: [IP-3, EN-8]
    level: recommended
    needs: [flow, filter]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 84 fa 0f 00 00          # 1000: jz 2000
          90                         # 1006: nop
          eb f7                      # 1007: jmp 1000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1006
      insn ip=0x1007
      insn ip=0x1000
      disabled

  - id: last-ip/zero-payload
    about: >-
      A payload of zero is an address like any other: it clears the low bits.
    rules: [IP-3, PKT-TIP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f0012345678"
        bytes: |
          ff e0                      # 7f0012345678: jmp rax
      - at: "0x7f0012340000"
        bytes: |
          ff e0                      # 7f0012340000: jmp rax
      - at: "0x7f0000000000"
        bytes: |
          0f 05                      # 7f0000000000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 78 56 34 12 00 7f       # fup 7f0012345678
      02 23                      # psbend
      2d 00 00                   # tip 7f0012340000, low 16 bits
      4d 00 00 00 00             # tip 7f0000000000, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f0012345678
      insn ip=0x7f0012340000
      insn ip=0x7f0000000000
      disabled

  - id: last-ip/same-address-again
    about: A TIP may repeat last IP, in any form.
    rules: [IP-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f0012345678"
        bytes: |
          ff e0                      # 7f0012345678: jmp rax
          0f 05                      # 7f001234567a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 78 56 34 12 00 7f       # fup 7f0012345678
      02 23                      # psbend
      2d 78 56                   # tip 7f0012345678, low 16 bits
      4d 78 56 34 12             # tip 7f0012345678, low 32 bits
      6d 78 56 34 12 00 7f       # tip 7f0012345678, sign-extended
      8d 78 56 34 12 00 7f       # tip 7f0012345678, low 48 bits
      cd 78 56 34 12 00 7f 00 00  # tip 7f0012345678, all 64 bits
      2d 7a 56                   # tip 7f001234567a, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f0012345678
      insn ip=0x7f0012345678
      insn ip=0x7f0012345678
      insn ip=0x7f0012345678
      insn ip=0x7f0012345678
      insn ip=0x7f0012345678
      insn ip=0x7f001234567a
      disabled

  - id: last-ip/example
    about: >-
      A kernel last IP survives a TIP.PGD without an address, and the same four bytes give a user
      address after a PSB.
    rules: [IP-9, IP-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffffff81001000"
        bytes: |
          ff e0                      # ffffffff81001000: jmp rax
      - at: "0xffffffff81001234"
        bytes: |
          48 0f 07                   # ffffffff81001234: sysret
      - at: "0xffffffff00401000"
        bytes: |
          48 0f 07                   # ffffffff00401000: sysret
      - at: "0x401000"
        bytes: |
          0f 05                      # 401000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 81 ff ff       # fup ffffffff81001000
      02 23                      # psbend
      2d 34 12                   # tip ffffffff81001234, low 16 bits
      01                         # tip.pgd, no address
      51 00 10 40 00             # tip.pge ffffffff00401000, low 32 bits
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      51 00 10 40 00             # tip.pge 401000, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0xffffffff81001000
      insn ip=0xffffffff81001234
      disabled
      enabled ip=0xffffffff00401000
      insn ip=0xffffffff00401000
      disabled
      enabled ip=0x401000
      insn ip=0x401000
      disabled

  - id: last-ip/32-bit-code
    about: >-
      A 32-bit processor uses only two and four bytes, and an address above 2 GB is not
      sign-extended.
    rules: [IP-7, IP-9]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0xc0101000"
        bits: 32
        bytes: |
          ff e0                      # c0101000: jmp eax
      - at: "0xc0109000"
        bits: 32
        bytes: |
          ff e0                      # c0109000: jmp eax
      - at: "0x8048000"
        bits: 32
        bytes: |
          0f 34                      # 8048000: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                      # mode.exec 32-bit
      5d 00 10 10 c0             # fup c0101000, low 32 bits
      02 23                      # psbend
      2d 00 90                   # tip c0109000, low 16 bits
      4d 00 80 04 08             # tip 8048000, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0xc0101000
      insn ip=0xc0109000
      insn ip=0x8048000
      disabled

  - id: last-ip/deferred-tips
    about: Held TIPs are rebuilt in the order in which they are sent.
    rules: [IP-2, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                      # 401000: jz 401003
          90                         # 401002: nop
          ff e0                      # 401003: jmp rax
      - at: "0x7f2000"
        bytes: |
          74 01                      # 7f2000: jz 7f2003
          90                         # 7f2002: nop
          ff e0                      # 7f2003: jmp rax
      - at: "0x7f3000"
        bytes: |
          74 01                      # 7f3000: jz 7f3003
          90                         # 7f3002: nop
          0f 05                      # 7f3003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 00       # fup 401000
      02 23                      # psbend
      1e                         # tnt TTT
      4d 00 20 7f 00             # tip 7f2000, low 32 bits
      2d 00 30                   # tip 7f3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x7f2000
      insn ip=0x7f2003
      insn ip=0x7f3000
      insn ip=0x7f3003
      disabled

  - id: last-ip/not-canonical-4
    about: >-
      Running off the end of the lower half faults at an address that is not canonical, sent here
      with IPBytes 4.
    rules: [IP-8, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7ffffffffffe"
        bytes: |
          90                         # 7ffffffffffe: nop
          90                         # 7fffffffffff: nop
      - at: "0xffffffff81001000"
        bytes: |
          48 0f 07                   # ffffffff81001000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d fe ff ff ff ff 7f       # fup 7ffffffffffe
      02 23                      # psbend
      9d 00 00 00 00 00 80       # fup 800000000000, low 48 bits
      6d 00 10 00 81 ff ff       # tip ffffffff81001000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7ffffffffffe
      insn ip=0x7fffffffffff
      async ip=0x800000000000 to=0xffffffff81001000
      insn ip=0xffffffff81001000
      disabled

  - id: last-ip/not-canonical-6
    about: >-
      Running off the end of the lower half faults at an address that is not canonical, sent here
      with IPBytes 6.
    rules: [IP-8, FUP-15]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7ffffffffffe"
        bytes: |
          90                         # 7ffffffffffe: nop
          90                         # 7fffffffffff: nop
      - at: "0xffffffff81001000"
        bytes: |
          48 0f 07                   # ffffffff81001000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d fe ff ff ff ff 7f       # fup 7ffffffffffe
      02 23                      # psbend
      dd 00 00 00 00 00 80 00 00  # fup 800000000000, all 64 bits
      6d 00 10 00 81 ff ff       # tip ffffffff81001000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7ffffffffffe
      insn ip=0x7fffffffffff
      async ip=0x800000000000 to=0xffffffff81001000
      insn ip=0xffffffff81001000
      disabled

  - id: last-ip/kept-over-ovf-fup
    about: >-
      The FUP after an OVF may be compressed against an address from before it. No real trace
      decides this, and Intel's decoder resets last IP.
    rules: [IP-6, DIS-10]
    level: recommended
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x7f0000401000"
        bytes: |
          ff e0                      # 7f0000401000: jmp rax
      - at: "0x7f0000402000"
        bytes: |
          ff e0                      # 7f0000402000: jmp rax
      - at: "0x7f0000403000"
        bytes: |
          90                         # 7f0000403000: nop
          0f 05                      # 7f0000403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 7f       # fup 7f0000401000
      02 23                      # psbend
      2d 00 20                   # tip 7f0000402000, low 16 bits
      02 f3                      # ovf
      3d 00 30                   # fup 7f0000403000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f0000401000
      maybe ip=0x7f0000402000
      ovf
      insn ip=0x7f0000403000
      insn ip=0x7f0000403001
      disabled

  - id: last-ip/kept-over-ovf-pge
    about: >-
      The TIP.PGE after an OVF may be compressed against an address from before it. No real trace
      decides this, and Intel's decoder resets last IP.
    rules: [IP-6, DIS-10]
    level: recommended
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x7f0000401000"
        bytes: |
          ff e0                      # 7f0000401000: jmp rax
      - at: "0x7f0000402000"
        bytes: |
          ff e0                      # 7f0000402000: jmp rax
      - at: "0x7f0000403000"
        bytes: |
          90                         # 7f0000403000: nop
          0f 05                      # 7f0000403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 40 00 00 7f       # fup 7f0000401000
      02 23                      # psbend
      2d 00 20                   # tip 7f0000402000, low 16 bits
      02 f3                      # ovf
      99 01                      # mode.exec 64-bit
      51 00 30 40 00             # tip.pge 7f0000403000, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x7f0000401000
      maybe ip=0x7f0000402000
      ovf
      enabled ip=0x7f0000403000
      insn ip=0x7f0000403000
      insn ip=0x7f0000403001
      disabled
