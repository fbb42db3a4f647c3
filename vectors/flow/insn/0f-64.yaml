# The opcodes after 0f that are no branch, in 64-bit code. Operand bytes are c3, a RET, so that a
# length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/0f-00-64
    about: The opcodes from 00 to 0f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 02 43 c3                # 1000: lar eax, [rbx-3d]
          0f 03 43 c3                # 1004: lsl eax, [rbx-3d]
          0f 06                      # 1008: clts
          0f 08                      # 100a: invd
          0f 09                      # 100c: wbinvd
          f3 0f 09                   # 100e: wbnoinvd
          0f 0d 43 c3                # 1011: prefetch [rbx-3d]
          74 01                      # 1015: jz 1018
          cc                         # 1017: int3
          0f 05                      # 1018: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=2
      insn ip=0x100a size=2
      insn ip=0x100c size=2
      insn ip=0x100e size=3
      insn ip=0x1011 size=4
      insn ip=0x1015
      insn ip=0x1018
      disabled

  - id: insn/0f-10-64
    about: The opcodes from 10 to 1f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 10 43 c3                # 1000: movups xmm0, [rbx-3d]
          66 0f 10 43 c3             # 1004: movupd xmm0, [rbx-3d]
          f3 0f 10 43 c3             # 1009: movss xmm0, [rbx-3d]
          f2 0f 10 43 c3             # 100e: movsd xmm0, [rbx-3d]
          0f 11 43 c3                # 1013: movups [rbx-3d], xmm0
          66 0f 11 43 c3             # 1017: movupd [rbx-3d], xmm0
          f3 0f 11 43 c3             # 101c: movss [rbx-3d], xmm0
          f2 0f 11 43 c3             # 1021: movsd [rbx-3d], xmm0
          0f 12 43 c3                # 1026: movlps xmm0, [rbx-3d]
          66 0f 12 43 c3             # 102a: movlpd xmm0, [rbx-3d]
          f3 0f 12 43 c3             # 102f: movsldup xmm0, [rbx-3d]
          f2 0f 12 43 c3             # 1034: movddup xmm0, [rbx-3d]
          0f 13 43 c3                # 1039: movlps [rbx-3d], xmm0
          66 0f 13 43 c3             # 103d: movlpd [rbx-3d], xmm0
          0f 14 43 c3                # 1042: unpcklps xmm0, [rbx-3d]
          66 0f 14 43 c3             # 1046: unpcklpd xmm0, [rbx-3d]
          0f 15 43 c3                # 104b: unpckhps xmm0, [rbx-3d]
          66 0f 15 43 c3             # 104f: unpckhpd xmm0, [rbx-3d]
          0f 16 43 c3                # 1054: movhps xmm0, [rbx-3d]
          66 0f 16 43 c3             # 1058: movhpd xmm0, [rbx-3d]
          f3 0f 16 43 c3             # 105d: movshdup xmm0, [rbx-3d]
          0f 17 43 c3                # 1062: movhps [rbx-3d], xmm0
          66 0f 17 43 c3             # 1066: movhpd [rbx-3d], xmm0
          0f 18 43 c3                # 106b: prefetchnta [rbx-3d]
          0f 1a 43 c3                # 106f: bndldx bnd0, [rbx-3d]
          66 0f 1a 43 c3             # 1073: bndmov bnd0, [rbx-3d]
          f3 0f 1a 43 c3             # 1078: bndcl bnd0, [rbx-3d]
          f2 0f 1a 43 c3             # 107d: bndcu bnd0, [rbx-3d]
          0f 1b 43 c3                # 1082: bndstx [rbx-3d], bnd0
          66 0f 1b 43 c3             # 1086: bndmov [rbx-3d], bnd0
          f3 0f 1b 43 c3             # 108b: bndmk bnd0, [rbx-3d]
          f2 0f 1b 43 c3             # 1090: bndcn bnd0, [rbx-3d]
          0f 1c 43 c3                # 1095: cldemote [rbx-3d]
          66 0f 1c 43 c3             # 1099: nop [rbx-3d]
          0f 1e 43 c3                # 109e: nop [rbx-3d]
          0f 1f 43 c3                # 10a2: nop [rbx-3d]
          74 01                      # 10a6: jz 10a9
          cc                         # 10a8: int3
          0f 05                      # 10a9: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=5
      insn ip=0x100e size=5
      insn ip=0x1013 size=4
      insn ip=0x1017 size=5
      insn ip=0x101c size=5
      insn ip=0x1021 size=5
      insn ip=0x1026 size=4
      insn ip=0x102a size=5
      insn ip=0x102f size=5
      insn ip=0x1034 size=5
      insn ip=0x1039 size=4
      insn ip=0x103d size=5
      insn ip=0x1042 size=4
      insn ip=0x1046 size=5
      insn ip=0x104b size=4
      insn ip=0x104f size=5
      insn ip=0x1054 size=4
      insn ip=0x1058 size=5
      insn ip=0x105d size=5
      insn ip=0x1062 size=4
      insn ip=0x1066 size=5
      insn ip=0x106b size=4
      insn ip=0x106f size=4
      insn ip=0x1073 size=5
      insn ip=0x1078 size=5
      insn ip=0x107d size=5
      insn ip=0x1082 size=4
      insn ip=0x1086 size=5
      insn ip=0x108b size=5
      insn ip=0x1090 size=5
      insn ip=0x1095 size=4
      insn ip=0x1099 size=5
      insn ip=0x109e size=4
      insn ip=0x10a2 size=4
      insn ip=0x10a6
      insn ip=0x10a9
      disabled

  - id: insn/0f-20-64
    about: The opcodes from 20 to 2f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 20 c3                   # 1000: mov rbx, cr0
          0f 21 c3                   # 1003: mov rbx, dr0
          0f 22 c3                   # 1006: mov cr0, rbx
          0f 23 c3                   # 1009: mov dr0, rbx
          0f 28 43 c3                # 100c: movaps xmm0, [rbx-3d]
          66 0f 28 43 c3             # 1010: movapd xmm0, [rbx-3d]
          0f 29 43 c3                # 1015: movaps [rbx-3d], xmm0
          66 0f 29 43 c3             # 1019: movapd [rbx-3d], xmm0
          0f 2a 43 c3                # 101e: cvtpi2ps xmm0, [rbx-3d]
          66 0f 2a 43 c3             # 1022: cvtpi2pd xmm0, [rbx-3d]
          f3 0f 2a 43 c3             # 1027: cvtsi2ss xmm0, [rbx-3d]
          f2 0f 2a 43 c3             # 102c: cvtsi2sd xmm0, [rbx-3d]
          0f 2b 43 c3                # 1031: movntps [rbx-3d], xmm0
          66 0f 2b 43 c3             # 1035: movntpd [rbx-3d], xmm0
          0f 2c 43 c3                # 103a: cvttps2pi mm0, [rbx-3d]
          66 0f 2c 43 c3             # 103e: cvttpd2pi mm0, [rbx-3d]
          f3 0f 2c 43 c3             # 1043: cvttss2si eax, [rbx-3d]
          f2 0f 2c 43 c3             # 1048: cvttsd2si eax, [rbx-3d]
          0f 2d 43 c3                # 104d: cvtps2pi mm0, [rbx-3d]
          66 0f 2d 43 c3             # 1051: cvtpd2pi mm0, [rbx-3d]
          f3 0f 2d 43 c3             # 1056: cvtss2si eax, [rbx-3d]
          f2 0f 2d 43 c3             # 105b: cvtsd2si eax, [rbx-3d]
          0f 2e 43 c3                # 1060: ucomiss xmm0, [rbx-3d]
          66 0f 2e 43 c3             # 1064: ucomisd xmm0, [rbx-3d]
          0f 2f 43 c3                # 1069: comiss xmm0, [rbx-3d]
          66 0f 2f 43 c3             # 106d: comisd xmm0, [rbx-3d]
          74 01                      # 1072: jz 1075
          cc                         # 1074: int3
          0f 05                      # 1075: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      insn ip=0x1009 size=3
      insn ip=0x100c size=4
      insn ip=0x1010 size=5
      insn ip=0x1015 size=4
      insn ip=0x1019 size=5
      insn ip=0x101e size=4
      insn ip=0x1022 size=5
      insn ip=0x1027 size=5
      insn ip=0x102c size=5
      insn ip=0x1031 size=4
      insn ip=0x1035 size=5
      insn ip=0x103a size=4
      insn ip=0x103e size=5
      insn ip=0x1043 size=5
      insn ip=0x1048 size=5
      insn ip=0x104d size=4
      insn ip=0x1051 size=5
      insn ip=0x1056 size=5
      insn ip=0x105b size=5
      insn ip=0x1060 size=4
      insn ip=0x1064 size=5
      insn ip=0x1069 size=4
      insn ip=0x106d size=5
      insn ip=0x1072
      insn ip=0x1075
      disabled

  - id: insn/0f-30-64
    about: The opcodes from 30 to 3f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 30                      # 1000: wrmsr
          0f 31                      # 1002: rdtsc
          0f 32                      # 1004: rdmsr
          0f 33                      # 1006: rdpmc
          74 01                      # 1008: jz 100b
          cc                         # 100a: int3
          0f 05                      # 100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=2
      insn ip=0x1004 size=2
      insn ip=0x1006 size=2
      insn ip=0x1008
      insn ip=0x100b
      disabled

  - id: insn/0f-40-64
    about: The opcodes from 40 to 4f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 40 43 c3                # 1000: cmovo eax, [rbx-3d]
          0f 41 43 c3                # 1004: cmovno eax, [rbx-3d]
          0f 42 43 c3                # 1008: cmovb eax, [rbx-3d]
          0f 43 43 c3                # 100c: cmovae eax, [rbx-3d]
          0f 44 43 c3                # 1010: cmove eax, [rbx-3d]
          0f 45 43 c3                # 1014: cmovne eax, [rbx-3d]
          0f 46 43 c3                # 1018: cmovbe eax, [rbx-3d]
          0f 47 43 c3                # 101c: cmova eax, [rbx-3d]
          0f 48 43 c3                # 1020: cmovs eax, [rbx-3d]
          0f 49 43 c3                # 1024: cmovns eax, [rbx-3d]
          0f 4a 43 c3                # 1028: cmovp eax, [rbx-3d]
          0f 4b 43 c3                # 102c: cmovnp eax, [rbx-3d]
          0f 4c 43 c3                # 1030: cmovl eax, [rbx-3d]
          0f 4d 43 c3                # 1034: cmovge eax, [rbx-3d]
          0f 4e 43 c3                # 1038: cmovle eax, [rbx-3d]
          0f 4f 43 c3                # 103c: cmovg eax, [rbx-3d]
          74 01                      # 1040: jz 1043
          cc                         # 1042: int3
          0f 05                      # 1043: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=4
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      insn ip=0x103c size=4
      insn ip=0x1040
      insn ip=0x1043
      disabled

  - id: insn/0f-50-64
    about: The opcodes from 50 to 5f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 50 c3                   # 1000: movmskps eax, xmm3
          66 0f 50 c3                # 1003: movmskpd eax, xmm3
          0f 51 43 c3                # 1007: sqrtps xmm0, [rbx-3d]
          66 0f 51 43 c3             # 100b: sqrtpd xmm0, [rbx-3d]
          f3 0f 51 43 c3             # 1010: sqrtss xmm0, [rbx-3d]
          f2 0f 51 43 c3             # 1015: sqrtsd xmm0, [rbx-3d]
          0f 52 43 c3                # 101a: rsqrtps xmm0, [rbx-3d]
          f3 0f 52 43 c3             # 101e: rsqrtss xmm0, [rbx-3d]
          0f 53 43 c3                # 1023: rcpps xmm0, [rbx-3d]
          f3 0f 53 43 c3             # 1027: rcpss xmm0, [rbx-3d]
          0f 54 43 c3                # 102c: andps xmm0, [rbx-3d]
          66 0f 54 43 c3             # 1030: andpd xmm0, [rbx-3d]
          0f 55 43 c3                # 1035: andnps xmm0, [rbx-3d]
          66 0f 55 43 c3             # 1039: andnpd xmm0, [rbx-3d]
          0f 56 43 c3                # 103e: orps xmm0, [rbx-3d]
          66 0f 56 43 c3             # 1042: orpd xmm0, [rbx-3d]
          0f 57 43 c3                # 1047: xorps xmm0, [rbx-3d]
          66 0f 57 43 c3             # 104b: xorpd xmm0, [rbx-3d]
          0f 58 43 c3                # 1050: addps xmm0, [rbx-3d]
          66 0f 58 43 c3             # 1054: addpd xmm0, [rbx-3d]
          f3 0f 58 43 c3             # 1059: addss xmm0, [rbx-3d]
          f2 0f 58 43 c3             # 105e: addsd xmm0, [rbx-3d]
          0f 59 43 c3                # 1063: mulps xmm0, [rbx-3d]
          66 0f 59 43 c3             # 1067: mulpd xmm0, [rbx-3d]
          f3 0f 59 43 c3             # 106c: mulss xmm0, [rbx-3d]
          f2 0f 59 43 c3             # 1071: mulsd xmm0, [rbx-3d]
          0f 5a 43 c3                # 1076: cvtps2pd xmm0, [rbx-3d]
          66 0f 5a 43 c3             # 107a: cvtpd2ps xmm0, [rbx-3d]
          f3 0f 5a 43 c3             # 107f: cvtss2sd xmm0, [rbx-3d]
          f2 0f 5a 43 c3             # 1084: cvtsd2ss xmm0, [rbx-3d]
          0f 5b 43 c3                # 1089: cvtdq2ps xmm0, [rbx-3d]
          66 0f 5b 43 c3             # 108d: cvtps2dq xmm0, [rbx-3d]
          f3 0f 5b 43 c3             # 1092: cvttps2dq xmm0, [rbx-3d]
          0f 5c 43 c3                # 1097: subps xmm0, [rbx-3d]
          66 0f 5c 43 c3             # 109b: subpd xmm0, [rbx-3d]
          f3 0f 5c 43 c3             # 10a0: subss xmm0, [rbx-3d]
          f2 0f 5c 43 c3             # 10a5: subsd xmm0, [rbx-3d]
          0f 5d 43 c3                # 10aa: minps xmm0, [rbx-3d]
          66 0f 5d 43 c3             # 10ae: minpd xmm0, [rbx-3d]
          f3 0f 5d 43 c3             # 10b3: minss xmm0, [rbx-3d]
          f2 0f 5d 43 c3             # 10b8: minsd xmm0, [rbx-3d]
          0f 5e 43 c3                # 10bd: divps xmm0, [rbx-3d]
          66 0f 5e 43 c3             # 10c1: divpd xmm0, [rbx-3d]
          f3 0f 5e 43 c3             # 10c6: divss xmm0, [rbx-3d]
          f2 0f 5e 43 c3             # 10cb: divsd xmm0, [rbx-3d]
          0f 5f 43 c3                # 10d0: maxps xmm0, [rbx-3d]
          66 0f 5f 43 c3             # 10d4: maxpd xmm0, [rbx-3d]
          f3 0f 5f 43 c3             # 10d9: maxss xmm0, [rbx-3d]
          f2 0f 5f 43 c3             # 10de: maxsd xmm0, [rbx-3d]
          74 01                      # 10e3: jz 10e6
          cc                         # 10e5: int3
          0f 05                      # 10e6: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=4
      insn ip=0x1007 size=4
      insn ip=0x100b size=5
      insn ip=0x1010 size=5
      insn ip=0x1015 size=5
      insn ip=0x101a size=4
      insn ip=0x101e size=5
      insn ip=0x1023 size=4
      insn ip=0x1027 size=5
      insn ip=0x102c size=4
      insn ip=0x1030 size=5
      insn ip=0x1035 size=4
      insn ip=0x1039 size=5
      insn ip=0x103e size=4
      insn ip=0x1042 size=5
      insn ip=0x1047 size=4
      insn ip=0x104b size=5
      insn ip=0x1050 size=4
      insn ip=0x1054 size=5
      insn ip=0x1059 size=5
      insn ip=0x105e size=5
      insn ip=0x1063 size=4
      insn ip=0x1067 size=5
      insn ip=0x106c size=5
      insn ip=0x1071 size=5
      insn ip=0x1076 size=4
      insn ip=0x107a size=5
      insn ip=0x107f size=5
      insn ip=0x1084 size=5
      insn ip=0x1089 size=4
      insn ip=0x108d size=5
      insn ip=0x1092 size=5
      insn ip=0x1097 size=4
      insn ip=0x109b size=5
      insn ip=0x10a0 size=5
      insn ip=0x10a5 size=5
      insn ip=0x10aa size=4
      insn ip=0x10ae size=5
      insn ip=0x10b3 size=5
      insn ip=0x10b8 size=5
      insn ip=0x10bd size=4
      insn ip=0x10c1 size=5
      insn ip=0x10c6 size=5
      insn ip=0x10cb size=5
      insn ip=0x10d0 size=4
      insn ip=0x10d4 size=5
      insn ip=0x10d9 size=5
      insn ip=0x10de size=5
      insn ip=0x10e3
      insn ip=0x10e6
      disabled

  - id: insn/0f-60-64
    about: The opcodes from 60 to 6f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 60 43 c3                # 1000: punpcklbw mm0, [rbx-3d]
          66 0f 60 43 c3             # 1004: punpcklbw xmm0, [rbx-3d]
          0f 61 43 c3                # 1009: punpcklwd mm0, [rbx-3d]
          66 0f 61 43 c3             # 100d: punpcklwd xmm0, [rbx-3d]
          0f 62 43 c3                # 1012: punpckldq mm0, [rbx-3d]
          66 0f 62 43 c3             # 1016: punpckldq xmm0, [rbx-3d]
          0f 63 43 c3                # 101b: packsswb mm0, [rbx-3d]
          66 0f 63 43 c3             # 101f: packsswb xmm0, [rbx-3d]
          0f 64 43 c3                # 1024: pcmpgtb mm0, [rbx-3d]
          66 0f 64 43 c3             # 1028: pcmpgtb xmm0, [rbx-3d]
          0f 65 43 c3                # 102d: pcmpgtw mm0, [rbx-3d]
          66 0f 65 43 c3             # 1031: pcmpgtw xmm0, [rbx-3d]
          0f 66 43 c3                # 1036: pcmpgtd mm0, [rbx-3d]
          66 0f 66 43 c3             # 103a: pcmpgtd xmm0, [rbx-3d]
          0f 67 43 c3                # 103f: packuswb mm0, [rbx-3d]
          66 0f 67 43 c3             # 1043: packuswb xmm0, [rbx-3d]
          0f 68 43 c3                # 1048: punpckhbw mm0, [rbx-3d]
          66 0f 68 43 c3             # 104c: punpckhbw xmm0, [rbx-3d]
          0f 69 43 c3                # 1051: punpckhwd mm0, [rbx-3d]
          66 0f 69 43 c3             # 1055: punpckhwd xmm0, [rbx-3d]
          0f 6a 43 c3                # 105a: punpckhdq mm0, [rbx-3d]
          66 0f 6a 43 c3             # 105e: punpckhdq xmm0, [rbx-3d]
          0f 6b 43 c3                # 1063: packssdw mm0, [rbx-3d]
          66 0f 6b 43 c3             # 1067: packssdw xmm0, [rbx-3d]
          66 0f 6c 43 c3             # 106c: punpcklqdq xmm0, [rbx-3d]
          66 0f 6d 43 c3             # 1071: punpckhqdq xmm0, [rbx-3d]
          0f 6e 43 c3                # 1076: movd mm0, [rbx-3d]
          66 0f 6e 43 c3             # 107a: movd xmm0, [rbx-3d]
          0f 6f 43 c3                # 107f: movq mm0, [rbx-3d]
          66 0f 6f 43 c3             # 1083: movdqa xmm0, [rbx-3d]
          f3 0f 6f 43 c3             # 1088: movdqu xmm0, [rbx-3d]
          74 01                      # 108d: jz 1090
          cc                         # 108f: int3
          0f 05                      # 1090: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=4
      insn ip=0x100d size=5
      insn ip=0x1012 size=4
      insn ip=0x1016 size=5
      insn ip=0x101b size=4
      insn ip=0x101f size=5
      insn ip=0x1024 size=4
      insn ip=0x1028 size=5
      insn ip=0x102d size=4
      insn ip=0x1031 size=5
      insn ip=0x1036 size=4
      insn ip=0x103a size=5
      insn ip=0x103f size=4
      insn ip=0x1043 size=5
      insn ip=0x1048 size=4
      insn ip=0x104c size=5
      insn ip=0x1051 size=4
      insn ip=0x1055 size=5
      insn ip=0x105a size=4
      insn ip=0x105e size=5
      insn ip=0x1063 size=4
      insn ip=0x1067 size=5
      insn ip=0x106c size=5
      insn ip=0x1071 size=5
      insn ip=0x1076 size=4
      insn ip=0x107a size=5
      insn ip=0x107f size=4
      insn ip=0x1083 size=5
      insn ip=0x1088 size=5
      insn ip=0x108d
      insn ip=0x1090
      disabled

  - id: insn/0f-70-64
    about: The opcodes from 70 to 7f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 70 43 c3 c3             # 1000: pshufw mm0, [rbx-3d], c3
          66 0f 70 43 c3 c3          # 1005: pshufd xmm0, [rbx-3d], c3
          f3 0f 70 43 c3 c3          # 100b: pshufhw xmm0, [rbx-3d], c3
          f2 0f 70 43 c3 c3          # 1011: pshuflw xmm0, [rbx-3d], c3
          0f 71 d3 c3                # 1017: psrlw mm3, c3
          66 0f 71 d3 c3             # 101b: psrlw xmm3, c3
          0f 72 d3 c3                # 1020: psrld mm3, c3
          66 0f 72 d3 c3             # 1024: psrld xmm3, c3
          0f 73 d3 c3                # 1029: psrlq mm3, c3
          66 0f 73 d3 c3             # 102d: psrlq xmm3, c3
          0f 74 43 c3                # 1032: pcmpeqb mm0, [rbx-3d]
          66 0f 74 43 c3             # 1036: pcmpeqb xmm0, [rbx-3d]
          0f 75 43 c3                # 103b: pcmpeqw mm0, [rbx-3d]
          66 0f 75 43 c3             # 103f: pcmpeqw xmm0, [rbx-3d]
          0f 76 43 c3                # 1044: pcmpeqd mm0, [rbx-3d]
          66 0f 76 43 c3             # 1048: pcmpeqd xmm0, [rbx-3d]
          0f 77                      # 104d: emms
          0f 78 43 c3                # 104f: vmread [rbx-3d], rax
          0f 79 43 c3                # 1053: vmwrite rax, [rbx-3d]
          66 0f 7c 43 c3             # 1057: haddpd xmm0, [rbx-3d]
          f2 0f 7c 43 c3             # 105c: haddps xmm0, [rbx-3d]
          66 0f 7d 43 c3             # 1061: hsubpd xmm0, [rbx-3d]
          f2 0f 7d 43 c3             # 1066: hsubps xmm0, [rbx-3d]
          0f 7e 43 c3                # 106b: movd [rbx-3d], mm0
          66 0f 7e 43 c3             # 106f: movd [rbx-3d], xmm0
          f3 0f 7e 43 c3             # 1074: movq xmm0, [rbx-3d]
          0f 7f 43 c3                # 1079: movq [rbx-3d], mm0
          66 0f 7f 43 c3             # 107d: movdqa [rbx-3d], xmm0
          f3 0f 7f 43 c3             # 1082: movdqu [rbx-3d], xmm0
          74 01                      # 1087: jz 108a
          cc                         # 1089: int3
          0f 05                      # 108a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b size=6
      insn ip=0x1011 size=6
      insn ip=0x1017 size=4
      insn ip=0x101b size=5
      insn ip=0x1020 size=4
      insn ip=0x1024 size=5
      insn ip=0x1029 size=4
      insn ip=0x102d size=5
      insn ip=0x1032 size=4
      insn ip=0x1036 size=5
      insn ip=0x103b size=4
      insn ip=0x103f size=5
      insn ip=0x1044 size=4
      insn ip=0x1048 size=5
      insn ip=0x104d size=2
      insn ip=0x104f size=4
      insn ip=0x1053 size=4
      insn ip=0x1057 size=5
      insn ip=0x105c size=5
      insn ip=0x1061 size=5
      insn ip=0x1066 size=5
      insn ip=0x106b size=4
      insn ip=0x106f size=5
      insn ip=0x1074 size=5
      insn ip=0x1079 size=4
      insn ip=0x107d size=5
      insn ip=0x1082 size=5
      insn ip=0x1087
      insn ip=0x108a
      disabled

  - id: insn/0f-90-64
    about: The opcodes from 90 to 9f of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 90 43 c3                # 1000: seto [rbx-3d]
          0f 91 43 c3                # 1004: setno [rbx-3d]
          0f 92 43 c3                # 1008: setb [rbx-3d]
          0f 93 43 c3                # 100c: setae [rbx-3d]
          0f 94 43 c3                # 1010: sete [rbx-3d]
          0f 95 43 c3                # 1014: setne [rbx-3d]
          0f 96 43 c3                # 1018: setbe [rbx-3d]
          0f 97 43 c3                # 101c: seta [rbx-3d]
          0f 98 43 c3                # 1020: sets [rbx-3d]
          0f 99 43 c3                # 1024: setns [rbx-3d]
          0f 9a 43 c3                # 1028: setp [rbx-3d]
          0f 9b 43 c3                # 102c: setnp [rbx-3d]
          0f 9c 43 c3                # 1030: setl [rbx-3d]
          0f 9d 43 c3                # 1034: setge [rbx-3d]
          0f 9e 43 c3                # 1038: setle [rbx-3d]
          0f 9f 43 c3                # 103c: setg [rbx-3d]
          74 01                      # 1040: jz 1043
          cc                         # 1042: int3
          0f 05                      # 1043: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=4
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      insn ip=0x103c size=4
      insn ip=0x1040
      insn ip=0x1043
      disabled

  - id: insn/0f-a0-64
    about: The opcodes from a0 to af of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f a0                      # 1000: push fs
          0f a1                      # 1002: pop fs
          0f a2                      # 1004: cpuid
          0f a3 43 c3                # 1006: bt [rbx-3d], eax
          0f a4 43 c3 c3             # 100a: shld [rbx-3d], eax, c3
          0f a5 43 c3                # 100f: shld [rbx-3d], eax, cl
          0f a8                      # 1013: push gs
          0f a9                      # 1015: pop gs
          0f ab 43 c3                # 1017: bts [rbx-3d], eax
          0f ac 43 c3 c3             # 101b: shrd [rbx-3d], eax, c3
          0f ad 43 c3                # 1020: shrd [rbx-3d], eax, cl
          0f af 43 c3                # 1024: imul eax, [rbx-3d]
          74 01                      # 1028: jz 102b
          cc                         # 102a: int3
          0f 05                      # 102b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=2
      insn ip=0x1004 size=2
      insn ip=0x1006 size=4
      insn ip=0x100a size=5
      insn ip=0x100f size=4
      insn ip=0x1013 size=2
      insn ip=0x1015 size=2
      insn ip=0x1017 size=4
      insn ip=0x101b size=5
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028
      insn ip=0x102b
      disabled

  - id: insn/0f-b0-64
    about: The opcodes from b0 to bf of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f b0 43 c3                # 1000: cmpxchg [rbx-3d], al
          0f b1 43 c3                # 1004: cmpxchg [rbx-3d], eax
          0f b2 43 c3                # 1008: lss eax, [rbx-3d]
          0f b3 43 c3                # 100c: btr [rbx-3d], eax
          0f b4 43 c3                # 1010: lfs eax, [rbx-3d]
          0f b5 43 c3                # 1014: lgs eax, [rbx-3d]
          0f b6 43 c3                # 1018: movzx eax, [rbx-3d]
          0f b7 43 c3                # 101c: movzx eax, [rbx-3d]
          f3 0f b8 43 c3             # 1020: popcnt eax, [rbx-3d]
          0f ba 63 c3 c3             # 1025: bt [rbx-3d], c3
          0f bb 43 c3                # 102a: btc [rbx-3d], eax
          0f bc 43 c3                # 102e: bsf eax, [rbx-3d]
          f3 0f bc 43 c3             # 1032: tzcnt eax, [rbx-3d]
          0f bd 43 c3                # 1037: bsr eax, [rbx-3d]
          f3 0f bd 43 c3             # 103b: lzcnt eax, [rbx-3d]
          0f be 43 c3                # 1040: movsx eax, [rbx-3d]
          0f bf 43 c3                # 1044: movsx eax, [rbx-3d]
          74 01                      # 1048: jz 104b
          cc                         # 104a: int3
          0f 05                      # 104b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=5
      insn ip=0x1025 size=5
      insn ip=0x102a size=4
      insn ip=0x102e size=4
      insn ip=0x1032 size=5
      insn ip=0x1037 size=4
      insn ip=0x103b size=5
      insn ip=0x1040 size=4
      insn ip=0x1044 size=4
      insn ip=0x1048
      insn ip=0x104b
      disabled

  - id: insn/0f-c0-64
    about: The opcodes from c0 to cf of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f c0 43 c3                # 1000: xadd [rbx-3d], al
          0f c1 43 c3                # 1004: xadd [rbx-3d], eax
          0f c2 43 c3 c3             # 1008: cmpps xmm0, [rbx-3d], c3
          66 0f c2 43 c3 c3          # 100d: cmppd xmm0, [rbx-3d], c3
          f3 0f c2 43 c3 c3          # 1013: cmpss xmm0, [rbx-3d], c3
          f2 0f c2 43 c3 c3          # 1019: cmpsd xmm0, [rbx-3d], c3
          0f c3 43 c3                # 101f: movnti [rbx-3d], eax
          0f c4 43 c3 c3             # 1023: pinsrw mm0, [rbx-3d], c3
          66 0f c4 43 c3 c3          # 1028: pinsrw xmm0, [rbx-3d], c3
          0f c5 c3 c3                # 102e: pextrw eax, mm3, c3
          66 0f c5 c3 c3             # 1032: pextrw eax, xmm3, c3
          0f c6 43 c3 c3             # 1037: shufps xmm0, [rbx-3d], c3
          66 0f c6 43 c3 c3          # 103c: shufpd xmm0, [rbx-3d], c3
          0f c8                      # 1042: bswap eax
          0f c9                      # 1044: bswap ecx
          0f ca                      # 1046: bswap edx
          0f cb                      # 1048: bswap ebx
          0f cc                      # 104a: bswap esp
          0f cd                      # 104c: bswap ebp
          0f ce                      # 104e: bswap esi
          0f cf                      # 1050: bswap edi
          74 01                      # 1052: jz 1055
          cc                         # 1054: int3
          0f 05                      # 1055: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=5
      insn ip=0x100d size=6
      insn ip=0x1013 size=6
      insn ip=0x1019 size=6
      insn ip=0x101f size=4
      insn ip=0x1023 size=5
      insn ip=0x1028 size=6
      insn ip=0x102e size=4
      insn ip=0x1032 size=5
      insn ip=0x1037 size=5
      insn ip=0x103c size=6
      insn ip=0x1042 size=2
      insn ip=0x1044 size=2
      insn ip=0x1046 size=2
      insn ip=0x1048 size=2
      insn ip=0x104a size=2
      insn ip=0x104c size=2
      insn ip=0x104e size=2
      insn ip=0x1050 size=2
      insn ip=0x1052
      insn ip=0x1055
      disabled

  - id: insn/0f-d0-64
    about: The opcodes from d0 to df of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f d0 43 c3             # 1000: addsubpd xmm0, [rbx-3d]
          f2 0f d0 43 c3             # 1005: addsubps xmm0, [rbx-3d]
          0f d1 43 c3                # 100a: psrlw mm0, [rbx-3d]
          66 0f d1 43 c3             # 100e: psrlw xmm0, [rbx-3d]
          0f d2 43 c3                # 1013: psrld mm0, [rbx-3d]
          66 0f d2 43 c3             # 1017: psrld xmm0, [rbx-3d]
          0f d3 43 c3                # 101c: psrlq mm0, [rbx-3d]
          66 0f d3 43 c3             # 1020: psrlq xmm0, [rbx-3d]
          0f d4 43 c3                # 1025: paddq mm0, [rbx-3d]
          66 0f d4 43 c3             # 1029: paddq xmm0, [rbx-3d]
          0f d5 43 c3                # 102e: pmullw mm0, [rbx-3d]
          66 0f d5 43 c3             # 1032: pmullw xmm0, [rbx-3d]
          66 0f d6 43 c3             # 1037: movq [rbx-3d], xmm0
          f3 0f d6 c3                # 103c: movq2dq xmm0, mm3
          f2 0f d6 c3                # 1040: movdq2q mm0, xmm3
          0f d7 c3                   # 1044: pmovmskb eax, mm3
          66 0f d7 c3                # 1047: pmovmskb eax, xmm3
          0f d8 43 c3                # 104b: psubusb mm0, [rbx-3d]
          66 0f d8 43 c3             # 104f: psubusb xmm0, [rbx-3d]
          0f d9 43 c3                # 1054: psubusw mm0, [rbx-3d]
          66 0f d9 43 c3             # 1058: psubusw xmm0, [rbx-3d]
          0f da 43 c3                # 105d: pminub mm0, [rbx-3d]
          66 0f da 43 c3             # 1061: pminub xmm0, [rbx-3d]
          0f db 43 c3                # 1066: pand mm0, [rbx-3d]
          66 0f db 43 c3             # 106a: pand xmm0, [rbx-3d]
          0f dc 43 c3                # 106f: paddusb mm0, [rbx-3d]
          66 0f dc 43 c3             # 1073: paddusb xmm0, [rbx-3d]
          0f dd 43 c3                # 1078: paddusw mm0, [rbx-3d]
          66 0f dd 43 c3             # 107c: paddusw xmm0, [rbx-3d]
          0f de 43 c3                # 1081: pmaxub mm0, [rbx-3d]
          66 0f de 43 c3             # 1085: pmaxub xmm0, [rbx-3d]
          0f df 43 c3                # 108a: pandn mm0, [rbx-3d]
          66 0f df 43 c3             # 108e: pandn xmm0, [rbx-3d]
          74 01                      # 1093: jz 1096
          cc                         # 1095: int3
          0f 05                      # 1096: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=4
      insn ip=0x100e size=5
      insn ip=0x1013 size=4
      insn ip=0x1017 size=5
      insn ip=0x101c size=4
      insn ip=0x1020 size=5
      insn ip=0x1025 size=4
      insn ip=0x1029 size=5
      insn ip=0x102e size=4
      insn ip=0x1032 size=5
      insn ip=0x1037 size=5
      insn ip=0x103c size=4
      insn ip=0x1040 size=4
      insn ip=0x1044 size=3
      insn ip=0x1047 size=4
      insn ip=0x104b size=4
      insn ip=0x104f size=5
      insn ip=0x1054 size=4
      insn ip=0x1058 size=5
      insn ip=0x105d size=4
      insn ip=0x1061 size=5
      insn ip=0x1066 size=4
      insn ip=0x106a size=5
      insn ip=0x106f size=4
      insn ip=0x1073 size=5
      insn ip=0x1078 size=4
      insn ip=0x107c size=5
      insn ip=0x1081 size=4
      insn ip=0x1085 size=5
      insn ip=0x108a size=4
      insn ip=0x108e size=5
      insn ip=0x1093
      insn ip=0x1096
      disabled

  - id: insn/0f-e0-64
    about: The opcodes from e0 to ef of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f e0 43 c3                # 1000: pavgb mm0, [rbx-3d]
          66 0f e0 43 c3             # 1004: pavgb xmm0, [rbx-3d]
          0f e1 43 c3                # 1009: psraw mm0, [rbx-3d]
          66 0f e1 43 c3             # 100d: psraw xmm0, [rbx-3d]
          0f e2 43 c3                # 1012: psrad mm0, [rbx-3d]
          66 0f e2 43 c3             # 1016: psrad xmm0, [rbx-3d]
          0f e3 43 c3                # 101b: pavgw mm0, [rbx-3d]
          66 0f e3 43 c3             # 101f: pavgw xmm0, [rbx-3d]
          0f e4 43 c3                # 1024: pmulhuw mm0, [rbx-3d]
          66 0f e4 43 c3             # 1028: pmulhuw xmm0, [rbx-3d]
          0f e5 43 c3                # 102d: pmulhw mm0, [rbx-3d]
          66 0f e5 43 c3             # 1031: pmulhw xmm0, [rbx-3d]
          66 0f e6 43 c3             # 1036: cvttpd2dq xmm0, [rbx-3d]
          f3 0f e6 43 c3             # 103b: cvtdq2pd xmm0, [rbx-3d]
          f2 0f e6 43 c3             # 1040: cvtpd2dq xmm0, [rbx-3d]
          0f e7 43 c3                # 1045: movntq [rbx-3d], mm0
          66 0f e7 43 c3             # 1049: movntdq [rbx-3d], xmm0
          0f e8 43 c3                # 104e: psubsb mm0, [rbx-3d]
          66 0f e8 43 c3             # 1052: psubsb xmm0, [rbx-3d]
          0f e9 43 c3                # 1057: psubsw mm0, [rbx-3d]
          66 0f e9 43 c3             # 105b: psubsw xmm0, [rbx-3d]
          0f ea 43 c3                # 1060: pminsw mm0, [rbx-3d]
          66 0f ea 43 c3             # 1064: pminsw xmm0, [rbx-3d]
          0f eb 43 c3                # 1069: por mm0, [rbx-3d]
          66 0f eb 43 c3             # 106d: por xmm0, [rbx-3d]
          0f ec 43 c3                # 1072: paddsb mm0, [rbx-3d]
          66 0f ec 43 c3             # 1076: paddsb xmm0, [rbx-3d]
          0f ed 43 c3                # 107b: paddsw mm0, [rbx-3d]
          66 0f ed 43 c3             # 107f: paddsw xmm0, [rbx-3d]
          0f ee 43 c3                # 1084: pmaxsw mm0, [rbx-3d]
          66 0f ee 43 c3             # 1088: pmaxsw xmm0, [rbx-3d]
          0f ef 43 c3                # 108d: pxor mm0, [rbx-3d]
          66 0f ef 43 c3             # 1091: pxor xmm0, [rbx-3d]
          74 01                      # 1096: jz 1099
          cc                         # 1098: int3
          0f 05                      # 1099: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=4
      insn ip=0x100d size=5
      insn ip=0x1012 size=4
      insn ip=0x1016 size=5
      insn ip=0x101b size=4
      insn ip=0x101f size=5
      insn ip=0x1024 size=4
      insn ip=0x1028 size=5
      insn ip=0x102d size=4
      insn ip=0x1031 size=5
      insn ip=0x1036 size=5
      insn ip=0x103b size=5
      insn ip=0x1040 size=5
      insn ip=0x1045 size=4
      insn ip=0x1049 size=5
      insn ip=0x104e size=4
      insn ip=0x1052 size=5
      insn ip=0x1057 size=4
      insn ip=0x105b size=5
      insn ip=0x1060 size=4
      insn ip=0x1064 size=5
      insn ip=0x1069 size=4
      insn ip=0x106d size=5
      insn ip=0x1072 size=4
      insn ip=0x1076 size=5
      insn ip=0x107b size=4
      insn ip=0x107f size=5
      insn ip=0x1084 size=4
      insn ip=0x1088 size=5
      insn ip=0x108d size=4
      insn ip=0x1091 size=5
      insn ip=0x1096
      insn ip=0x1099
      disabled

  - id: insn/0f-f0-64
    about: The opcodes from f0 to ff of the 0f map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f2 0f f0 43 c3             # 1000: lddqu xmm0, [rbx-3d]
          0f f1 43 c3                # 1005: psllw mm0, [rbx-3d]
          66 0f f1 43 c3             # 1009: psllw xmm0, [rbx-3d]
          0f f2 43 c3                # 100e: pslld mm0, [rbx-3d]
          66 0f f2 43 c3             # 1012: pslld xmm0, [rbx-3d]
          0f f3 43 c3                # 1017: psllq mm0, [rbx-3d]
          66 0f f3 43 c3             # 101b: psllq xmm0, [rbx-3d]
          0f f4 43 c3                # 1020: pmuludq mm0, [rbx-3d]
          66 0f f4 43 c3             # 1024: pmuludq xmm0, [rbx-3d]
          0f f5 43 c3                # 1029: pmaddwd mm0, [rbx-3d]
          66 0f f5 43 c3             # 102d: pmaddwd xmm0, [rbx-3d]
          0f f6 43 c3                # 1032: psadbw mm0, [rbx-3d]
          66 0f f6 43 c3             # 1036: psadbw xmm0, [rbx-3d]
          0f f7 c3                   # 103b: maskmovq mm0, mm3
          66 0f f7 c3                # 103e: maskmovdqu xmm0, xmm3
          0f f8 43 c3                # 1042: psubb mm0, [rbx-3d]
          66 0f f8 43 c3             # 1046: psubb xmm0, [rbx-3d]
          0f f9 43 c3                # 104b: psubw mm0, [rbx-3d]
          66 0f f9 43 c3             # 104f: psubw xmm0, [rbx-3d]
          0f fa 43 c3                # 1054: psubd mm0, [rbx-3d]
          66 0f fa 43 c3             # 1058: psubd xmm0, [rbx-3d]
          0f fb 43 c3                # 105d: psubq mm0, [rbx-3d]
          66 0f fb 43 c3             # 1061: psubq xmm0, [rbx-3d]
          0f fc 43 c3                # 1066: paddb mm0, [rbx-3d]
          66 0f fc 43 c3             # 106a: paddb xmm0, [rbx-3d]
          0f fd 43 c3                # 106f: paddw mm0, [rbx-3d]
          66 0f fd 43 c3             # 1073: paddw xmm0, [rbx-3d]
          0f fe 43 c3                # 1078: paddd mm0, [rbx-3d]
          66 0f fe 43 c3             # 107c: paddd xmm0, [rbx-3d]
          74 01                      # 1081: jz 1084
          cc                         # 1083: int3
          0f 05                      # 1084: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=4
      insn ip=0x1009 size=5
      insn ip=0x100e size=4
      insn ip=0x1012 size=5
      insn ip=0x1017 size=4
      insn ip=0x101b size=5
      insn ip=0x1020 size=4
      insn ip=0x1024 size=5
      insn ip=0x1029 size=4
      insn ip=0x102d size=5
      insn ip=0x1032 size=4
      insn ip=0x1036 size=5
      insn ip=0x103b size=3
      insn ip=0x103e size=4
      insn ip=0x1042 size=4
      insn ip=0x1046 size=5
      insn ip=0x104b size=4
      insn ip=0x104f size=5
      insn ip=0x1054 size=4
      insn ip=0x1058 size=5
      insn ip=0x105d size=4
      insn ip=0x1061 size=5
      insn ip=0x1066 size=4
      insn ip=0x106a size=5
      insn ip=0x106f size=4
      insn ip=0x1073 size=5
      insn ip=0x1078 size=4
      insn ip=0x107c size=5
      insn ip=0x1081
      insn ip=0x1084
      disabled
