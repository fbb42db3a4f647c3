format: 1
topic: flow
vectors:
  - id: insn/rao-int-16
    about: >-
      In 16-bit code, a newer instruction has the 16-bit forms of ModRM unless 67 comes before it.
    rules: [INS-1]
    level: recommended
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 38 fc 06 11 22            # 1000: aadd [2211], eax
          0f 38 fc 04                  # 1006: aadd [si], eax
          0f 38 fc 80 11 22            # 100a: aadd [bx+si+2211], eax
          67 0f 38 fc 04 18            # 1010: aadd [eax+ebx], eax
          67 0f 38 fc 05 11 22 33 44   # 1016: aadd [44332211], eax
          74 01                        # 101f: jz
          cc                           # 1021: int3
          0f 34                        # 1022: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=4
      insn ip=0x100a size=6
      insn ip=0x1010 size=6
      insn ip=0x1016 size=9
      insn ip=0x101f
      insn ip=0x1022
      disabled
