__name__ is ...








class a1:


    def __init__(self, key_count, has_stick, has_headphones):
        self.key_count = key_count
        self.has_stick = has_stick
        self.has_headphones = has_headphones




a0 = {'pybadge': a1(8, has_stick=False, has_headphones=False), 'pygamer': a1(4, has_stick=True, has_headphones=True)}







import board
import keypad
















def a2():

    return keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH, key_count=a0[board.board_id].key_count, value_when_pressed=True)





import board







import os

import board
import keypad
import storage











def prepare():

    if board.board_id not in a0:
        return
    if a4():
        return
    storage.remount('/', readonly=False, disable_concurrent_write_protection=True)
    try:
        a3()
    except OSError:
        print('Pocket Patience could not make its save file')


def a4():





    a = a2()
    b = keypad.Event()
    a.events.clear()
    a.reset()
    c = 0
    while a.events.get_into(b):
        if b.pressed:
            return True
        c += 1
    return 0 < c < a.key_count


def a3():





    try:
        c = int(os.stat('saves/patience.sav')[6])
    except OSError:
        c = 0
    a = 139264 - c
    if a <= 0:
        return
    d, e, e, f = os.statvfs('/')[:4]
    if a >= d * (f - 1):
        return
    if 'saves' not in os.listdir():
        os.mkdir('saves')
    b = b'?' * 512 if c else bytes(512)
    with open('saves/patience.sav', 'ab') as g:
        g.write(b[:a % 512])
        for e in range(a // 512):
            g.write(b)
    os.sync()
#bbea6109962c