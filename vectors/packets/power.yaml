# PTW and the power packets.
format: 1
topic: packets
vectors:
  - id: packets/ptw-4
    about: A PTW with 4 bytes of payload and its IP bit clear.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 12 a1 b2 c3 d4
    packets: ptw ipbit=0 payloadbytes=0 payload=0xd4c3b2a1

  - id: packets/ptw-4-ip
    about: A PTW with 4 bytes of payload and its IP bit set.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 92 a1 b2 c3 d4
    packets: ptw ipbit=1 payloadbytes=0 payload=0xd4c3b2a1

  - id: packets/ptw-4-smallest
    about: The smallest payload of 4 bytes.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 12 00 00 00 00
    packets: ptw ipbit=0 payloadbytes=0 payload=0x0

  - id: packets/ptw-4-largest
    about: The largest payload of 4 bytes.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 12 ff ff ff ff
    packets: ptw ipbit=0 payloadbytes=0 payload=0xffffffff

  - id: packets/ptw-8
    about: A PTW with 8 bytes of payload and its IP bit clear.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 32 a1 b2 c3 d4 e5 f6 97 88
    packets: ptw ipbit=0 payloadbytes=1 payload=0x8897f6e5d4c3b2a1

  - id: packets/ptw-8-ip
    about: A PTW with 8 bytes of payload and its IP bit set.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 b2 a1 b2 c3 d4 e5 f6 97 88
    packets: ptw ipbit=1 payloadbytes=1 payload=0x8897f6e5d4c3b2a1

  - id: packets/ptw-8-smallest
    about: The smallest payload of 8 bytes.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 32 00 00 00 00 00 00 00 00
    packets: ptw ipbit=0 payloadbytes=1 payload=0x0

  - id: packets/ptw-8-largest
    about: The largest payload of 8 bytes.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    packet: 02 32 ff ff ff ff ff ff ff ff
    packets: ptw ipbit=0 payloadbytes=1 payload=0xffffffffffffffff

  - id: packets/ptw-reserved-size-52
    about: Size code 2 of PTW is reserved.
    rules: [PKT-PTW-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 52 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/ptw-reserved-size-72
    about: Size code 3 of PTW is reserved.
    rules: [PKT-PTW-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 72 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/ptw-reserved-size-d2
    about: Size code 2 of PTW is reserved.
    rules: [PKT-PTW-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 d2 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/ptw-reserved-size-f2
    about: Size code 3 of PTW is reserved.
    rules: [PKT-PTW-2]
    level: required
    needs: [packets, errors]
    origin: rule
    packet: 02 f2 00 00 00 00 00 00 00 00
    packets: error

  - id: packets/exstop
    about: EXSTOP with its IP bit clear.
    rules: [PKT-EXSTOP-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 62
    context: {before: none, after: none, keeps: true}
    packets: exstop ipbit=0

  - id: packets/exstop-ip
    about: EXSTOP with its IP bit set.
    rules: [PKT-EXSTOP-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 e2
    context: {before: none, after: none, keeps: true}
    packets: exstop ipbit=1

  - id: packets/mwait-smallest
    about: An MWAIT of all zeros.
    rules: [PKT-MWAIT-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 c2 00 00 00 00 00 00 00 00
    packets: mwait hints=0x0 ext=0

  - id: packets/mwait-pattern
    about: The hints are byte 2 and the extensions start byte 6.
    rules: [PKT-MWAIT-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 c2 a6 00 00 00 01 00 00 00
    packets: mwait hints=0xa6 ext=1

  - id: packets/mwait-largest
    about: Eight bits of hints and two of extensions.
    rules: [PKT-MWAIT-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 c2 ff 00 00 00 03 00 00 00
    packets: mwait hints=0xff ext=3

  - id: packets/mwait-reserved-bits
    about: Reserved bits belong to neither field.
    rules: [PKT-MWAIT-1, PKT-GEN-3]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 c2 21 ff ff ff fe ff ff ff
    packets: mwait hints=0x21 ext=2

  - id: packets/pwre-smallest
    about: A PWRE of all zeros.
    rules: [PKT-PWRE-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 22 00 00
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=0 cstate=0 substate=0

  - id: packets/pwre-pattern
    about: The C-state is the last byte's high half and the sub-state its low half.
    rules: [PKT-PWRE-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 22 00 a5
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=0 cstate=10 substate=5

  - id: packets/pwre-largest
    about: Both states have four bits.
    rules: [PKT-PWRE-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 22 00 ff
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=0 cstate=15 substate=15

  - id: packets/pwre-reserved-bits
    about: Reserved bits are not the HW flag. Bit 3, which is disputed, stays clear.
    rules: [PKT-GEN-3, PKT-PWRE-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 22 77 21
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=0 cstate=2 substate=1

  - id: packets/pwre-hw-either-bit
    about: With bits 7 and 3 both set, the HW flag is set on either reading.
    rules: [PKT-PWRE-1, PKT-GEN-3]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 22 88 21
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=1 cstate=2 substate=1

  - id: packets/pwre-hw
    about: The HW flag is bit 7, where the SDM draws it.
    rules: [PKT-PWRE-2, DIS-1]
    level: recommended
    needs: [packets, power]
    origin: rule
    packet: 02 22 80 21
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=1 cstate=2 substate=1

  - id: packets/pwre-bit-3
    about: Bit 3 is reserved in the SDM, although Intel's decoder reads the HW flag there.
    rules: [PKT-PWRE-2, DIS-1]
    level: recommended
    needs: [packets, power]
    origin: rule
    packet: 02 22 08 21
    context: {before: none, after: none, keeps: true}
    packets: pwre hw=0 cstate=2 substate=1

  - id: packets/pwrx-smallest
    about: A PWRX of all zeros.
    rules: [PKT-PWRX-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 a2 00 00 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: pwrx last=0 deepest=0 wake=0

  - id: packets/pwrx-interrupt
    about: Woken by an interrupt. The last C-state is the high half of byte 2.
    rules: [PKT-PWRX-1, PKT-PWRX-2]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 a2 5a 01 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: pwrx last=5 deepest=10 wake=1

  - id: packets/pwrx-timer
    about: Woken by a timer deadline, a bit that older editions reserve.
    rules: [PKT-PWRX-2, DIS-37]
    level: recommended
    needs: [packets, power]
    origin: rule
    packet: 02 a2 16 02 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: pwrx last=1 deepest=6 wake=2

  - id: packets/pwrx-store
    about: Woken by a store to the monitored address.
    rules: [PKT-PWRX-2, PKT-PWRX-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 a2 25 04 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: pwrx last=2 deepest=5 wake=4

  - id: packets/pwrx-largest
    about: Woken by hardware, with both C-states at their highest.
    rules: [PKT-PWRX-1, PKT-PWRX-2]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 a2 ff 08 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: pwrx last=15 deepest=15 wake=8

  - id: packets/pwrx-reserved-bits
    about: Reserved bits are no wake reason.
    rules: [PKT-GEN-3, PKT-PWRX-1]
    level: required
    needs: [packets, power]
    origin: rule
    packet: 02 a2 36 f1 ff ff ff
    context: {before: none, after: none, keeps: true}
    packets: pwrx last=3 deepest=6 wake=1
