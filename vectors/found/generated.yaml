# Reduced from generated cases on which libipt or perf failed. docs/findings.md gives the causes.
format: 1
topic: found
vectors:
  - id: found/overflow-then-mode-at-end
    about: An overflow is reported although the trace ends before the TIP.PGE of the next MODE.Exec.
    rules: [OVF-1, END-1]
    level: required
    needs: [flow, overflow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000, low 16 bits
      02 23                        # psbend
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
    flow: |
      maybe ip=0x1000
      ovf

  - id: found/psb-not-reached
    about: >-
      A wrong bit leads past the address of the second PSB+, to code that the later packets happen
      to fit. From the third PSB+ on, the flow is right again.
    rules: [PSB-6, PSB-7, END-2, PSB-11]
    level: recommended
    needs: [flow, recovery]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 1003
          c3                       # 1002: ret
          ff e0                    # 1003: jmp rax
          74 00                    # 1005: jz 1007
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000, low 16 bits
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 02 10                     # fup 1002, low 16 bits
      02 23                        # psbend
      2d 05 10                     # tip 1005, low 16 bits
      04                           # tnt N
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 07 10                     # fup 1007, low 16 bits
      02 23                        # psbend
      3d 08 10                     # fup 1008, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      gap
      insn ip=0x1007
      disabled ip=0x1008

  - id: found/evd-without-cfe
    about: An EVD whose CFE is missing does not outlast a PSB, to become part of a later event.
    rules: [PSB-7, EVT-1, END-5]
    level: recommended
    needs: [flow, event-trace, recovery]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          ff e0                    # 1002: jmp rax
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000, low 16 bits
      02 23                        # psbend
      02 53 00 34 12 00 00 00 00 00 00  # evd type=0 payload=0x1234
      2d 02 10                     # tip 1002, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 02 10                     # fup 1002, low 16 bits
      02 23                        # psbend
      2d 04 10                     # tip 1004, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      3d 04 10                     # fup 1004, low 16 bits
      02 23                        # psbend
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      3d 06 10                     # fup 1006, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      gap
      insn ip=0x1004
      insn ip=0x1005
      cfe ipbit=0 type=1 vector=32 ip=0x1006
      disabled ip=0x1006

  - id: found/bdm64-after-mtc
    about: The wrong TIP of a branch before an abort is mended although the clock has just moved.
    rules: [ERR-BDM64, FUP-5]
    level: recommended
    needs: [flow, timing, tsx, bdm64]
    origin: fuzz
    config: {cpu: "6/61", mtc-freq: 3, cpuid-0x15.eax: 1, cpuid-0x15.ebx: 100}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          0f 05                    # 1002: syscall
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 00 00 00 00 00         # tma ctc=0 fc=0
      99 21                        # mode.tsx intx=1 abort=0
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000, low 16 bits
      02 23                        # psbend
      59 01                        # mtc ctc=1
      2d 04 10                     # tip 1004, low 16 bits
      99 22                        # mode.tsx intx=0 abort=1
      3d 02 10                     # fup 1002, low 16 bits
      2d 06 10                     # tip 1006, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      time min=0x100000 max=0x100320  # TSC 1 to MTC 0x1 (the TSC - 0 + 8 crystal ticks of 100)
      insn ip=0x1000
      async ip=0x1002 to=0x1006 abort=1
      insn ip=0x1006
      disabled
