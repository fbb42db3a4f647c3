# Finding the first PSB. A decoder may report the bytes that it skips.
format: 1
topic: sync
vectors:
  - id: sync/offset-1
    about: The first PSB is found at offset 1.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5                         # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-2
    about: The first PSB is found at offset 2.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 2                     # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-3
    about: The first PSB is found at offset 3.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 3                     # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-7
    about: The first PSB is found at offset 7.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 7                     # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-8
    about: The first PSB is found at offset 8.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 8                     # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-15
    about: The first PSB is found at offset 15.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 15                    # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-16
    about: The first PSB is found at offset 16.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 16                    # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-17
    about: The first PSB is found at offset 17.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 17                    # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/offset-4095
    about: The first PSB is found at offset 4095.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      a5 * 4095                  # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/flow-before-psb
    about: Packets before the first PSB are not decoded, however valid they look.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      99 01                      # junk: would be mode.exec
      71 00 20 00 00 00 00       # junk: would be tip.pge 2000
      01                         # junk: would be tip.pgd
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/seven-pairs
    about: Seven pairs of 02 82 are no PSB.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82  # junk: seven pairs
      02 23                      # junk: would be psbend
      99 01 71 00 20 00 00 00 00 01  # junk: would trace 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/fifteen-bytes
    about: The first 15 bytes of a PSB are no PSB.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 00  # junk: last byte wrong
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/tail-of-psb
    about: The last 15 bytes of a PSB, as a wrapped buffer leaves them, are no PSB.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 23  # junk: first byte lost
      99 01 71 00 20 00 00 00 00 01  # junk: would trace 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/broken-in-the-middle
    about: Two halves of a PSB with a byte between them are no PSB.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 00 02 82 02 82 02 82 02 82 00  # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/02-before
    about: A stray 02 does not hide the PSB behind it.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02                         # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/82-before
    about: A stray 82 does not hide the PSB behind it.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      82                         # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/header-before
    about: A byte that would start a TIP does not swallow the PSB behind it.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      cd                         # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/pads-before
    about: Zeros before the first PSB are skipped.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      00 * 33                    # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/run-of-9-pairs
    about: >-
      A payload that ends in 02 82 lengthens the first PSB's pattern. Only its last 16 bytes decode.
    rules: [PSB-2, DIS-23]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      19 02 82                   # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/run-of-15-pairs
    about: >-
      A payload that ends in 02 82 lengthens the first PSB's pattern. Only its last 16 bytes decode.
    rules: [PSB-2, DIS-23]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      19 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      error optional=1
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: sync/no-psb
    about: Without a PSB nothing can be decoded.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      99 01                      # junk: would be mode.exec
      71 00 20 00 00 00 00       # junk: would be tip.pge 2000
      01                         # junk: would be tip.pgd
      00 * 16                    # junk
    flow: |
      error optional=1

  - id: sync/cut-psb
    about: A trace that holds only part of a PSB has nothing to decode.
    rules: [PSB-1, PKT-GEN-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02  # junk: a PSB less one byte
    flow: |
      error optional=1

  - id: sync/only-psb
    about: A trace may end right after its PSB.
    rules: [END-1, PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
    flow: |
      error optional=1

  - id: sync/payload-like-psb
    about: >-
      A payload that ends in 02 82 just before a later PSB is read as a payload, since the decoder
      is in step.
    rules: [PKT-GEN-1, PSB-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 05                      # 1003: syscall
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
      02 c3 88 02 82 02 82 02 82 02 82  # mnt
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 20 00 00 00 00       # tip.pge 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      disabled
      mnt payload=0x8202820282028202
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: sync/no-psb-packets
    about: Without a PSB no packet can be found, however valid the bytes look.
    rules: [PSB-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 23                        # psbend
      06                           # tnt outcomes=T
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
    packets: |
      error optional=1

  - id: sync/junk-then-two-psbs
    about: Bytes before the first PSB count towards the offset of a later one.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          0f 05                    # 1002: syscall
    trace: |
      06 2d 00 20 04 06 59 01 04 06 06 2d 00 30  # (before the first PSB)
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      disabled
