# A processor of each family shows the errata of its family one after the other, since decoders turn
# workarounds on by model.
format: 1
topic: errata
vectors:
  - id: quirks/family-of-6-47
    about: Family 6, model 0x47 has BDM70 and BDM64.
    rules: [CFG-5, ERR-BDM70, ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm70, bdm64]
    origin: rule
    config:
      cpu: "6/71"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          c7 f8 05 00 00 00            # 401002: xbegin 40100d
          74 02                        # 401008: jz 40100c
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      71 02 10 40 00 00 00         # tip.pge 401002
      99 21                        # mode.tsx inside
      3d 02 10                     # fup 401002
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0c 10                     # fup 40100c
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401002
      mode.tsx intx=1
      insn ip=0x401002
      insn ip=0x401008
      mode.tsx intx=0
      async ip=0x40100c to=0x40100d abort=1
      insn ip=0x40100d
      insn ip=0x401010
      disabled

  - id: quirks/family-of-6-9e
    about: Family 6, model 0x9e has BDM70, SKD007, SKD010, SKD022 and SKL014.
    rules: [CFG-5, ERR-BDM70, ERR-SKD007, ERR-SKD010, ERR-SKD022, ERR-SKL014, CFG-6]
    level: recommended
    needs: [flow, timing, overflow, filter, vmx, bdm70, skd007, skd010, skd022, skl014]
    origin: rule
    config:
      cpu: "6/158"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          ff e0                        # 401005: jmp rax
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          0f 01 c3                     # 40100c: vmresume
          e9 ec 1f 00 00               # 40100f: jmp near 403000
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      71 02 10 40 00 00 00         # tip.pge 401002
      06                           # tnt T
      ff                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 07 10 40 00 00 00         # fup 401007
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      6d 0c 10 40 00 00 00         # tip 40100c
      3d 0c 10                     # fup 40100c
      01                           # tip.pgd, no address
      31 0f 10                     # tip.pge 40100f
      01                           # tip.pgd, no address
      31 14 10                     # tip.pge 401014
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401002
      insn ip=0x401002
      maybe ip=0x401005
      ovf
      insn ip=0x401007
      maybe ip=0x40100a
      ovf
      insn ip=0x40100c
      disabled
      enabled ip=0x40100f
      insn ip=0x40100f
      disabled
      enabled ip=0x401014
      insn ip=0x401014
      insn ip=0x401017
      disabled

  - id: quirks/family-of-6-6a
    about: Family 6, model 0x6a has BDM70, SKD022, SKL014 and SKZ84.
    rules: [CFG-5, ERR-BDM70, ERR-SKD022, ERR-SKL014, ERR-SKZ84]
    level: recommended
    needs: [flow, timing, filter, vmx, bdm70, skd022, skl014, skz84]
    origin: rule
    config:
      cpu: "6/106"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 01 c3                     # 401002: vmresume
          e9 f6 1f 00 00               # 401005: jmp near 403000
          ff e0                        # 40100a: jmp rax
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      71 02 10 40 00 00 00         # tip.pge 401002
      3d 02 10                     # fup 401002
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      01                           # tip.pgd, no address
      31 0a 10                     # tip.pge 40100a
      19 00 10 00 00 00 00 00      # tsc 1000
      02 73 12 34 5a 78 00         # tma, corrupt
      06                           # junk: one byte too many
      2d 0c 10                     # tip 40100c
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401002
      insn ip=0x401002
      disabled
      enabled ip=0x401005
      insn ip=0x401005
      disabled
      enabled ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100c
      insn ip=0x40100f
      disabled

  - id: quirks/family-of-6-8f
    about: Family 6, model 0x8f has BDM70, SKD022 and SKZ84.
    rules: [CFG-5, ERR-BDM70, ERR-SKD022, ERR-SKZ84]
    level: recommended
    needs: [flow, timing, vmx, bdm70, skd022, skz84]
    origin: rule
    config:
      cpu: "6/143"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 01 c3                     # 401002: vmresume
          ff e0                        # 401005: jmp rax
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      71 02 10 40 00 00 00         # tip.pge 401002
      3d 02 10                     # fup 401002
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      19 00 10 00 00 00 00 00      # tsc 1000
      02 73 12 34 5a 78 00         # tma, corrupt
      06                           # junk: one byte too many
      2d 07 10                     # tip 401007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401002
      insn ip=0x401002
      disabled
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x40100a
      disabled

  - id: quirks/family-of-6-8c
    about: Family 6, model 0x8c has BDM70, SKD022 and SKL014.
    rules: [CFG-5, ERR-BDM70, ERR-SKD022, ERR-SKL014, CFG-6]
    level: recommended
    needs: [flow, filter, vmx, bdm70, skd022, skl014]
    origin: rule
    config:
      cpu: "6/140"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 01 c3                     # 401002: vmresume
          e9 f6 1f 00 00               # 401005: jmp near 403000
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      71 02 10 40 00 00 00         # tip.pge 401002
      3d 02 10                     # fup 401002
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      01                           # tip.pgd, no address
      31 0a 10                     # tip.pge 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401002
      insn ip=0x401002
      disabled
      enabled ip=0x401005
      insn ip=0x401005
      disabled
      enabled ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: quirks/family-of-6-9a
    about: Family 6, model 0x9a has BDM70, SKD022 and APL11.
    rules: [CFG-5, ERR-BDM70, ERR-SKD022, ERR-APL11]
    level: recommended
    needs: [flow, overflow, vmx, bdm70, skd022, apl11]
    origin: rule
    config:
      cpu: "6/154"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 01 c3                     # 401002: vmresume
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      71 02 10 40 00 00 00         # tip.pge 401002
      3d 02 10                     # fup 401002
      01                           # tip.pgd, no address
      31 05 10                     # tip.pge 401005
      06                           # tnt T
      02 f3                        # ovf
      01                           # tip.pgd, no address
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401002
      insn ip=0x401002
      disabled
      enabled ip=0x401005
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      disabled optional=1
      enabled ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: quirks/family-of-6-5f
    about: Family 6, model 0x5f has APL11 and APL12.
    rules: [CFG-5, ERR-APL11, ERR-APL12]
    level: recommended
    needs: [flow, overflow, apl11, apl12]
    origin: rule
    config:
      cpu: "6/95"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      01                           # tip.pgd, no address
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      disabled optional=1
      enabled ip=0x401005
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      enabled ip=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      disabled
