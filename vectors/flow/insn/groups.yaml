# Opcodes whose ModRM byte picks the instruction, member by member.
format: 1
topic: flow
vectors:
  - id: insn/each-of-group-1-64
    about: Each member of the groups 80, 81 and 83 has its immediate.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          80 43 c3 c3                  # 1000: add [rbx-3d], c3
          80 cb c3                     # 1004: or bl, c3
          80 53 c3 c3                  # 1007: adc [rbx-3d], c3
          80 db c3                     # 100b: sbb bl, c3
          80 63 c3 c3                  # 100e: and [rbx-3d], c3
          80 eb c3                     # 1012: sub bl, c3
          80 73 c3 c3                  # 1015: xor [rbx-3d], c3
          80 fb c3                     # 1019: cmp bl, c3
          81 c3 c3 c3 c3 c3            # 101c: add ebx, c3c3c3c3
          81 4b c3 c3 c3 c3 c3         # 1022: or [rbx-3d], c3c3c3c3
          81 d3 c3 c3 c3 c3            # 1029: adc ebx, c3c3c3c3
          81 5b c3 c3 c3 c3 c3         # 102f: sbb [rbx-3d], c3c3c3c3
          81 e3 c3 c3 c3 c3            # 1036: and ebx, c3c3c3c3
          81 6b c3 c3 c3 c3 c3         # 103c: sub [rbx-3d], c3c3c3c3
          81 f3 c3 c3 c3 c3            # 1043: xor ebx, c3c3c3c3
          81 7b c3 c3 c3 c3 c3         # 1049: cmp [rbx-3d], c3c3c3c3
          83 43 c3 c3                  # 1050: add [rbx-3d], ffffffc3
          83 cb c3                     # 1054: or ebx, ffffffc3
          83 53 c3 c3                  # 1057: adc [rbx-3d], ffffffc3
          83 db c3                     # 105b: sbb ebx, ffffffc3
          83 63 c3 c3                  # 105e: and [rbx-3d], ffffffc3
          83 eb c3                     # 1062: sub ebx, ffffffc3
          83 73 c3 c3                  # 1065: xor [rbx-3d], ffffffc3
          83 fb c3                     # 1069: cmp ebx, ffffffc3
          74 01                        # 106c: je 106f
          cc                           # 106e: int3
          0f 05                        # 106f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=3
      insn ip=0x1007 size=4
      insn ip=0x100b size=3
      insn ip=0x100e size=4
      insn ip=0x1012 size=3
      insn ip=0x1015 size=4
      insn ip=0x1019 size=3
      insn ip=0x101c size=6
      insn ip=0x1022 size=7
      insn ip=0x1029 size=6
      insn ip=0x102f size=7
      insn ip=0x1036 size=6
      insn ip=0x103c size=7
      insn ip=0x1043 size=6
      insn ip=0x1049 size=7
      insn ip=0x1050 size=4
      insn ip=0x1054 size=3
      insn ip=0x1057 size=4
      insn ip=0x105b size=3
      insn ip=0x105e size=4
      insn ip=0x1062 size=3
      insn ip=0x1065 size=4
      insn ip=0x1069 size=3
      insn ip=0x106c size=2
      insn ip=0x106f size=2
      disabled

  - id: insn/each-of-group-2-64
    about: >-
      Of the shifts and rotates, those of c0 and c1 have an immediate, and those of d0 to d3 none.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c0 43 c3 c3                  # 1000: rol [rbx-3d], c3
          c0 cb c3                     # 1004: ror bl, c3
          c0 53 c3 c3                  # 1007: rcl [rbx-3d], c3
          c0 db c3                     # 100b: rcr bl, c3
          c0 63 c3 c3                  # 100e: shl [rbx-3d], c3
          c0 eb c3                     # 1012: shr bl, c3
          c0 fb c3                     # 1015: sar bl, c3
          c1 c3 c3                     # 1018: rol ebx, c3
          c1 4b c3 c3                  # 101b: ror [rbx-3d], c3
          c1 d3 c3                     # 101f: rcl ebx, c3
          c1 5b c3 c3                  # 1022: rcr [rbx-3d], c3
          c1 e3 c3                     # 1026: shl ebx, c3
          c1 6b c3 c3                  # 1029: shr [rbx-3d], c3
          c1 7b c3 c3                  # 102d: sar [rbx-3d], c3
          d0 43 c3                     # 1031: rol [rbx-3d], 1
          d0 cb                        # 1034: ror bl, 1
          d0 53 c3                     # 1036: rcl [rbx-3d], 1
          d0 db                        # 1039: rcr bl, 1
          d0 63 c3                     # 103b: shl [rbx-3d], 1
          d0 eb                        # 103e: shr bl, 1
          d0 fb                        # 1040: sar bl, 1
          d1 c3                        # 1042: rol ebx, 1
          d1 4b c3                     # 1044: ror [rbx-3d], 1
          d1 d3                        # 1047: rcl ebx, 1
          d1 5b c3                     # 1049: rcr [rbx-3d], 1
          d1 e3                        # 104c: shl ebx, 1
          d1 6b c3                     # 104e: shr [rbx-3d], 1
          d1 7b c3                     # 1051: sar [rbx-3d], 1
          d2 43 c3                     # 1054: rol [rbx-3d], cl
          d2 cb                        # 1057: ror bl, cl
          d2 53 c3                     # 1059: rcl [rbx-3d], cl
          d2 db                        # 105c: rcr bl, cl
          d2 63 c3                     # 105e: shl [rbx-3d], cl
          d2 eb                        # 1061: shr bl, cl
          d2 fb                        # 1063: sar bl, cl
          d3 c3                        # 1065: rol ebx, cl
          d3 4b c3                     # 1067: ror [rbx-3d], cl
          d3 d3                        # 106a: rcl ebx, cl
          d3 5b c3                     # 106c: rcr [rbx-3d], cl
          d3 e3                        # 106f: shl ebx, cl
          d3 6b c3                     # 1071: shr [rbx-3d], cl
          d3 7b c3                     # 1074: sar [rbx-3d], cl
          74 01                        # 1077: je 107a
          cc                           # 1079: int3
          0f 05                        # 107a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=3
      insn ip=0x1007 size=4
      insn ip=0x100b size=3
      insn ip=0x100e size=4
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=4
      insn ip=0x101f size=3
      insn ip=0x1022 size=4
      insn ip=0x1026 size=3
      insn ip=0x1029 size=4
      insn ip=0x102d size=4
      insn ip=0x1031 size=3
      insn ip=0x1034 size=2
      insn ip=0x1036 size=3
      insn ip=0x1039 size=2
      insn ip=0x103b size=3
      insn ip=0x103e size=2
      insn ip=0x1040 size=2
      insn ip=0x1042 size=2
      insn ip=0x1044 size=3
      insn ip=0x1047 size=2
      insn ip=0x1049 size=3
      insn ip=0x104c size=2
      insn ip=0x104e size=3
      insn ip=0x1051 size=3
      insn ip=0x1054 size=3
      insn ip=0x1057 size=2
      insn ip=0x1059 size=3
      insn ip=0x105c size=2
      insn ip=0x105e size=3
      insn ip=0x1061 size=2
      insn ip=0x1063 size=2
      insn ip=0x1065 size=2
      insn ip=0x1067 size=3
      insn ip=0x106a size=2
      insn ip=0x106c size=3
      insn ip=0x106f size=2
      insn ip=0x1071 size=3
      insn ip=0x1074 size=3
      insn ip=0x1077 size=2
      insn ip=0x107a size=2
      disabled

  - id: insn/each-of-x87-64
    about: Each x87 instruction with a memory operand takes its ModRM byte and displacement.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          d8 43 c3                     # 1000: fadd [rbx-3d]
          d8 4b c3                     # 1003: fmul [rbx-3d]
          d8 53 c3                     # 1006: fcom [rbx-3d]
          d8 5b c3                     # 1009: fcomp [rbx-3d]
          d8 63 c3                     # 100c: fsub [rbx-3d]
          d8 6b c3                     # 100f: fsubr [rbx-3d]
          d8 73 c3                     # 1012: fdiv [rbx-3d]
          d8 7b c3                     # 1015: fdivr [rbx-3d]
          d9 43 c3                     # 1018: fld [rbx-3d]
          d9 53 c3                     # 101b: fst [rbx-3d]
          d9 5b c3                     # 101e: fstp [rbx-3d]
          d9 63 c3                     # 1021: fldenv [rbx-3d]
          d9 6b c3                     # 1024: fldcw [rbx-3d]
          d9 73 c3                     # 1027: fnstenv [rbx-3d]
          d9 7b c3                     # 102a: fnstcw [rbx-3d]
          da 43 c3                     # 102d: fiadd [rbx-3d]
          da 4b c3                     # 1030: fimul [rbx-3d]
          da 53 c3                     # 1033: ficom [rbx-3d]
          da 5b c3                     # 1036: ficomp [rbx-3d]
          da 63 c3                     # 1039: fisub [rbx-3d]
          da 6b c3                     # 103c: fisubr [rbx-3d]
          da 73 c3                     # 103f: fidiv [rbx-3d]
          da 7b c3                     # 1042: fidivr [rbx-3d]
          db 43 c3                     # 1045: fild [rbx-3d]
          db 4b c3                     # 1048: fisttp [rbx-3d]
          db 53 c3                     # 104b: fist [rbx-3d]
          db 5b c3                     # 104e: fistp [rbx-3d]
          db 6b c3                     # 1051: fld [rbx-3d]
          db 7b c3                     # 1054: fstp [rbx-3d]
          dc 43 c3                     # 1057: fadd [rbx-3d]
          dc 4b c3                     # 105a: fmul [rbx-3d]
          dc 53 c3                     # 105d: fcom [rbx-3d]
          dc 5b c3                     # 1060: fcomp [rbx-3d]
          dc 63 c3                     # 1063: fsub [rbx-3d]
          dc 6b c3                     # 1066: fsubr [rbx-3d]
          dc 73 c3                     # 1069: fdiv [rbx-3d]
          dc 7b c3                     # 106c: fdivr [rbx-3d]
          dd 43 c3                     # 106f: fld [rbx-3d]
          dd 4b c3                     # 1072: fisttp [rbx-3d]
          dd 53 c3                     # 1075: fst [rbx-3d]
          dd 5b c3                     # 1078: fstp [rbx-3d]
          dd 63 c3                     # 107b: frstor [rbx-3d]
          dd 73 c3                     # 107e: fnsave [rbx-3d]
          dd 7b c3                     # 1081: fnstsw [rbx-3d]
          de 43 c3                     # 1084: fiadd [rbx-3d]
          de 4b c3                     # 1087: fimul [rbx-3d]
          de 53 c3                     # 108a: ficom [rbx-3d]
          de 5b c3                     # 108d: ficomp [rbx-3d]
          de 63 c3                     # 1090: fisub [rbx-3d]
          de 6b c3                     # 1093: fisubr [rbx-3d]
          de 73 c3                     # 1096: fidiv [rbx-3d]
          de 7b c3                     # 1099: fidivr [rbx-3d]
          df 43 c3                     # 109c: fild [rbx-3d]
          df 4b c3                     # 109f: fisttp [rbx-3d]
          df 53 c3                     # 10a2: fist [rbx-3d]
          df 5b c3                     # 10a5: fistp [rbx-3d]
          df 63 c3                     # 10a8: fbld [rbx-3d]
          df 6b c3                     # 10ab: fild [rbx-3d]
          df 73 c3                     # 10ae: fbstp [rbx-3d]
          df 7b c3                     # 10b1: fistp [rbx-3d]
          74 01                        # 10b4: je 10b7
          cc                           # 10b6: int3
          0f 05                        # 10b7: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      insn ip=0x1009 size=3
      insn ip=0x100c size=3
      insn ip=0x100f size=3
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      insn ip=0x1021 size=3
      insn ip=0x1024 size=3
      insn ip=0x1027 size=3
      insn ip=0x102a size=3
      insn ip=0x102d size=3
      insn ip=0x1030 size=3
      insn ip=0x1033 size=3
      insn ip=0x1036 size=3
      insn ip=0x1039 size=3
      insn ip=0x103c size=3
      insn ip=0x103f size=3
      insn ip=0x1042 size=3
      insn ip=0x1045 size=3
      insn ip=0x1048 size=3
      insn ip=0x104b size=3
      insn ip=0x104e size=3
      insn ip=0x1051 size=3
      insn ip=0x1054 size=3
      insn ip=0x1057 size=3
      insn ip=0x105a size=3
      insn ip=0x105d size=3
      insn ip=0x1060 size=3
      insn ip=0x1063 size=3
      insn ip=0x1066 size=3
      insn ip=0x1069 size=3
      insn ip=0x106c size=3
      insn ip=0x106f size=3
      insn ip=0x1072 size=3
      insn ip=0x1075 size=3
      insn ip=0x1078 size=3
      insn ip=0x107b size=3
      insn ip=0x107e size=3
      insn ip=0x1081 size=3
      insn ip=0x1084 size=3
      insn ip=0x1087 size=3
      insn ip=0x108a size=3
      insn ip=0x108d size=3
      insn ip=0x1090 size=3
      insn ip=0x1093 size=3
      insn ip=0x1096 size=3
      insn ip=0x1099 size=3
      insn ip=0x109c size=3
      insn ip=0x109f size=3
      insn ip=0x10a2 size=3
      insn ip=0x10a5 size=3
      insn ip=0x10a8 size=3
      insn ip=0x10ab size=3
      insn ip=0x10ae size=3
      insn ip=0x10b1 size=3
      insn ip=0x10b4 size=2
      insn ip=0x10b7 size=2
      disabled

  - id: insn/each-of-vector-shifts-64
    about: Each shift of the groups 0f 71 to 0f 73 has an immediate, in each encoding.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 71 d3 c3                  # 1000: psrlw mm3, c3
          0f 71 e3 c3                  # 1004: psraw mm3, c3
          0f 71 f3 c3                  # 1008: psllw mm3, c3
          0f 72 d3 c3                  # 100c: psrld mm3, c3
          0f 72 e3 c3                  # 1010: psrad mm3, c3
          0f 72 f3 c3                  # 1014: pslld mm3, c3
          0f 73 d3 c3                  # 1018: psrlq mm3, c3
          0f 73 f3 c3                  # 101c: psllq mm3, c3
          66 0f 71 d3 c3               # 1020: psrlw xmm3, c3
          66 0f 71 e3 c3               # 1025: psraw xmm3, c3
          66 0f 71 f3 c3               # 102a: psllw xmm3, c3
          66 0f 72 d3 c3               # 102f: psrld xmm3, c3
          66 0f 72 e3 c3               # 1034: psrad xmm3, c3
          66 0f 72 f3 c3               # 1039: pslld xmm3, c3
          66 0f 73 d3 c3               # 103e: psrlq xmm3, c3
          66 0f 73 db c3               # 1043: psrldq xmm3, c3
          66 0f 73 f3 c3               # 1048: psllq xmm3, c3
          66 0f 73 fb c3               # 104d: pslldq xmm3, c3
          c5 f9 71 d3 c3               # 1052: vpsrlw xmm0, xmm3, c3
          c5 f9 71 e3 c3               # 1057: vpsraw xmm0, xmm3, c3
          c5 f9 71 f3 c3               # 105c: vpsllw xmm0, xmm3, c3
          c5 f9 72 d3 c3               # 1061: vpsrld xmm0, xmm3, c3
          c5 f9 72 e3 c3               # 1066: vpsrad xmm0, xmm3, c3
          c5 f9 72 f3 c3               # 106b: vpslld xmm0, xmm3, c3
          c5 f9 73 d3 c3               # 1070: vpsrlq xmm0, xmm3, c3
          c5 f9 73 db c3               # 1075: vpsrldq xmm0, xmm3, c3
          c5 f9 73 f3 c3               # 107a: vpsllq xmm0, xmm3, c3
          c5 f9 73 fb c3               # 107f: vpslldq xmm0, xmm3, c3
          62 f1 7d 48 71 53 c3 c3      # 1084: vpsrlw zmm0, [rbx-f40], c3
          62 f1 7d 48 71 63 c3 c3      # 108c: vpsraw zmm0, [rbx-f40], c3
          62 f1 7d 48 71 73 c3 c3      # 1094: vpsllw zmm0, [rbx-f40], c3
          62 f1 7d 48 72 43 c3 c3      # 109c: vprord zmm0, [rbx-f40], c3
          62 f1 7d 48 72 4b c3 c3      # 10a4: vprold zmm0, [rbx-f40], c3
          62 f1 7d 48 72 53 c3 c3      # 10ac: vpsrld zmm0, [rbx-f40], c3
          62 f1 7d 48 72 63 c3 c3      # 10b4: vpsrad zmm0, [rbx-f40], c3
          62 f1 7d 48 72 73 c3 c3      # 10bc: vpslld zmm0, [rbx-f40], c3
          62 f1 7d 48 73 5b c3 c3      # 10c4: vpsrldq zmm0, [rbx-f40], c3
          62 f1 7d 48 73 7b c3 c3      # 10cc: vpslldq zmm0, [rbx-f40], c3
          74 01                        # 10d4: je 10d7
          cc                           # 10d6: int3
          0f 05                        # 10d7: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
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
      insn ip=0x102a size=5
      insn ip=0x102f size=5
      insn ip=0x1034 size=5
      insn ip=0x1039 size=5
      insn ip=0x103e size=5
      insn ip=0x1043 size=5
      insn ip=0x1048 size=5
      insn ip=0x104d size=5
      insn ip=0x1052 size=5
      insn ip=0x1057 size=5
      insn ip=0x105c size=5
      insn ip=0x1061 size=5
      insn ip=0x1066 size=5
      insn ip=0x106b size=5
      insn ip=0x1070 size=5
      insn ip=0x1075 size=5
      insn ip=0x107a size=5
      insn ip=0x107f size=5
      insn ip=0x1084 size=8
      insn ip=0x108c size=8
      insn ip=0x1094 size=8
      insn ip=0x109c size=8
      insn ip=0x10a4 size=8
      insn ip=0x10ac size=8
      insn ip=0x10b4 size=8
      insn ip=0x10bc size=8
      insn ip=0x10c4 size=8
      insn ip=0x10cc size=8
      insn ip=0x10d4 size=2
      insn ip=0x10d7 size=2
      disabled

  - id: insn/beside-the-far-transfers-64
    about: >-
      Instructions whose opcodes lie beside SYSENTER, VMLAUNCH, ERETU and UIRET are no branches.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 33                        # 1000: rdpmc
          0f 37                        # 1002: getsec
          0f 06                        # 1004: clts
          0f 08                        # 1006: invd
          0f 01 c0                     # 1008: enclv
          0f 01 c4                     # 100b: vmxoff
          0f 01 c9                     # 100e: mwait
          0f 01 ca                     # 1011: clac
          0f 01 cb                     # 1014: stac
          0f 01 cf                     # 1017: encls
          0f 01 d4                     # 101a: vmfunc
          f3 0f 01 e8                  # 101d: setssbsy
          f3 0f 01 ed                  # 1021: testui
          f3 0f 01 ee                  # 1025: clui
          f3 0f 01 ef                  # 1029: stui
          0f 01 ee                     # 102d: rdpkru
          0f 01 42 c3                  # 1030: sgdt [rdx-3d]
          0f 01 43 c3                  # 1034: sgdt [rbx-3d]
          0f 01 0a                     # 1038: sidt [rdx]
          74 01                        # 103b: je 103e
          cc                           # 103d: int3
          0f 05                        # 103e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=2
      insn ip=0x1004 size=2
      insn ip=0x1006 size=2
      insn ip=0x1008 size=3
      insn ip=0x100b size=3
      insn ip=0x100e size=3
      insn ip=0x1011 size=3
      insn ip=0x1014 size=3
      insn ip=0x1017 size=3
      insn ip=0x101a size=3
      insn ip=0x101d size=4
      insn ip=0x1021 size=4
      insn ip=0x1025 size=4
      insn ip=0x1029 size=4
      insn ip=0x102d size=3
      insn ip=0x1030 size=4
      insn ip=0x1034 size=4
      insn ip=0x1038 size=3
      insn ip=0x103b size=2
      insn ip=0x103e size=2
      disabled
